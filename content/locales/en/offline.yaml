strings:
  offline:
    saving: Saving for offline use…
    ready: Ready to use offline
    failed: Not yet saved for offline use
    update: New version
    apply: Update
    later: Later
  wait:
    busy: Loading…
    failed: This could not be loaded.
    outdated: Update to the new version to load this.
    retry: Try again
  notFound:
    title: Page not found
    text: There is nothing at this address. The link may be old or mistyped.
  notSaved:
    title: You are offline
    text: This page is not saved on your device. A language is saved the first time you open it online, and PDFs always need a connection. You can read on in a saved language.
