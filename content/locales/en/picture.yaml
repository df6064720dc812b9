strings:
  picture:
    enlarge: Enlarge the picture
    closer: Zoom in
    further: Zoom out
    close: Close
