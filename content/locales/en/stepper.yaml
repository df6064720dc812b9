strings:
  stepper:
    back: Back
    next: Next
    progress: Step {{step}} of {{steps}}
