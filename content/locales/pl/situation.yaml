strings:
  situation:
    leftOut: 'Nie zrozumiano, więc pominięto:'
    assumed: 'Przyjęto: {{list}}'
    nothingElse: brak innych modyfikatorów
    quoted: „{{text}}”
    why:
      howMany: podaj liczbę
      which: o co chodzi?
      whose: czyje i czy wszystkich?
      clash: kłóci się z resztą
      range: poza zakresem
      idle: tu się nie liczy
      die: to nie jest rzut z tej tabeli
      eachDie: podaj każdą kostkę
    words:
      against: przeciw przeciwko kontra vs v versus
      to: do na
      and: i oraz potem &
      or: lub albo
      without: bez nie ani brak
      attacked: atakowany atakowana atakowane atakowani atakowanych zaatakowany zaatakowana zaatakowane
      doubting: >-
        z ze mój moja moje moim mojej nasz nasza własny własnym ja jestem atakujący strzelec część niektóre połowa częściowo małe małym mniejsze
      roll: >-
        rzut rzucie rzutu rzuty rzucam rzuciłem rzuciłam rzucił wyrzuciłem wyrzuciłam wyrzucił
        wyrzucam wypadło wypadła wypadły wypadł wypada wyszło wyszła kostka kostki kostce kostkach
        kość kości turlam wyturlałem wyturlałam dorzut przerzut
      double: dublet
      minus: minus
      left: lewo
      attack: atak ataku atakiem atakuję atakuje atakujemy atakują atakujący
      defence: obrona obrony obronie obronę obroną obrońca obrońcy broni bronię bronimy obr
      modifier: drm mod modyfikator modyfikatory modyfikatorem
      shift: shift przesunięcie przesunięcia przesunięciem
      asking: >-
        co czy jak jaki jaka jakie ile ilu kiedy kto który która które gdzie dlaczego mogę może
        można muszę
      comparing: działa jeśli jeżeli powyżej poniżej ponad niż zasada reguła krok
      filler: >-
        zza punkty punktów pkt siła siłą stosunek sił wynik szanse kolumna tabela cel celu jednostka
        jednostki wroga heks prawo
      contrary: dół gwiazdka gwiazdce sąsiedni własny kilka nienaruszony świeży
      numbers: >-
        zero, jeden jedna jedno jednym jednego jedną jedynka jedynkę pierwszy pierwszym,
        dwa dwie dwóch dwoma dwiema dwójka dwójkę drugi drugim, trzy trzech trzema trójka trójkę,
        cztery czterech czterema czwórka czwórkę, pięć pięciu pięcioma piątka piątkę,
        sześć sześciu sześcioma szóstka szóstkę, siedem siedmiu siódemka siódemkę,
        osiem ośmiu ósemka ósemkę, dziewięć dziewięciu dziewiątka dziewiątkę,
        dziesięć dziesięciu dziesiątka dziesiątkę, jedenaście, dwanaście
