strings:
  marks:
    behind: Nieaktualne
    beside: '[Nieaktualne. Oryginał brzmi teraz: {{original}}]'
    original: 'Oryginał brzmi teraz:'
    seeChanges: Pokaż zmiany
    changes: Zmiany w oryginale od czasu tłumaczenia
    openOriginal: Otwórz oryginał
    untranslated: Bez tłumaczenia
    withdrawn: Tej zasady nie ma w oryginale.
    numbers:
      0: zer*
      1: jeden, jedna, jedno, jedną, jednego, jednej, jednym, jedynk*, pierwsz*
      2: dwa, dwie, dwu, dwóch, dwoma, dwiema, dwój*, drugi*, druga, drugą
      3: trzy, trzech, trzema, trójk*, trzeci*
      4: czter*, czwórk*
      5: pięć, pięci*, piątk*
      6: sześć, sześci*, szóstk*
      7: siedem, siedmi*, siódemk*
      8: osiem, ośmi*, ósemk*
      9: dziewię*, dziewiątk*
      10: dziesię*, dziesiątk*
      11: jedenaś*, jedenast*
      12: dwanaś*, dwunast*
      13: trzynaś*, trzynast*
      14: czternaś*, czternast*
      15: piętnaś*, piętnast*
      16: szesnaś*, szesnast*
      17: siedemnaś*, siedemnast*
      18: osiemnaś*, osiemnast*
      19: dziewiętnaś*, dziewiętnast*
      20: dwadzieścia, dwudziest*
