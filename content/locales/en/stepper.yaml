strings:
  stepper:
    back: Back
    next: Next
    progress: Step {{step}} of {{steps}}
  guided:
    open: Try it with your own figures
