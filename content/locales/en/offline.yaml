strings:
  offline:
    saving: Saving for offline use…
    ready: Ready to use offline
    failed: Not yet saved for offline use
    update: New version
    apply: Update
    later: Later
    missing: 'Not yet saved for offline use: {{names}}'
    stuck: The saved copy could not be updated, so these rules may be out of date.
    live: The offline copy could not be updated, so you are reading the live page.
    moved: This site has moved, so these rules may be out of date. Back up your saved games to take them with you.
    gone: This site is no longer at this address. You are reading a saved copy, which may be out of date.
    backUp: Back up saved games
    follow: Go to the new address
    openLive: Open the live page
  wait:
    busy: Loading…
    failed: This could not be loaded.
    outdated: Update to the new version to load this.
    retry: Try again
  notFound:
    title: Page not found
    text: There is nothing at this address. The link may be old or mistyped.
  notSaved:
    title: No connection
    text: This page is not saved on your device. A language is saved the first time you open it online, and PDFs always need a connection. You can read on in a saved language.
