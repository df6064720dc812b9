let timer: ReturnType<typeof setTimeout>;

/** Copies an address and says so. Where the clipboard is closed, says where the link is. */
export async function copyLink(url: string): Promise<void> {
  const toast = document.getElementById('toast');
  let message = toast?.dataset.copied;
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    message = toast?.dataset.failed;
  }
  if (!toast) return;
  toast.textContent = message ?? '';
  clearTimeout(timer);
  timer = setTimeout(() => (toast.textContent = ''), 3000);
}
