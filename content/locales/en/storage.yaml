strings:
  storage:
    blocked: This browser blocks saving. You can play on, but it lasts only until you leave this page.
    full: There is no room left to save. You can play on, but make room or download a backup before you leave this page.
    held: The saved data cannot be read, and there is no room to keep it aside. It is left untouched, so new play is not being saved.
    corrupt: Some saved data was damaged. A copy has been kept aside.
    newer: The saved data comes from a newer version of this site. A copy has been kept aside.
    backup: Download a backup
    manage: See saved data
    awake: Keep the screen on
    awakeRefused: This browser will not keep the screen on.
