sheet:
  sections:
    opportunity: Ogień okazyjny, przygwożdżenie i aktywacja
  target:
    title: 1. Cel
    text: Musi być na linii widzenia i w zasięgu strzelającego.
  range:
    title: 2. Odległość
    text: Policz heksy, wliczając heks celu, ale nie heks strzelającego.
  hit:
    title: 3. Trafienie
    text: Rzuć dwiema kostkami. Na każdej musi wypaść więcej, niż wynosi odległość.
  loss:
    title: 4. Strata
    text: Po trafieniu zsumuj te same kostki. Potrzeba co najmniej tyle, ile odległość plus obrona (widoczna zielona liczba).
  opportunity-fire:
    title: Ogień okazyjny
    text: Jednostka może strzelić raz za każdy heks w jej zasięgu i na linii widzenia, na który wchodzi wróg. Po pudle wróg może iść dalej.
  stacks:
    title: Stosy
    text: Gdy stos porusza się razem, strzelający wybiera z niego jedną jednostkę. Pozostałe mogą iść dalej.
  pinned:
    title: Przygwożdżenie
    text: Każde trafienie przygważdża jednostkę w ruchu i kończy jej ruch. Znaczniki zdejmij na początku następnej aktywacji.
  not-moving:
    title: Cel, który się nie rusza
    text: Pomiń przygwożdżenie. Liczy się tylko strata.
  own-activation:
    title: We własnej aktywacji
    text: Każda jednostka może strzelić raz. Może się ruszyć, a potem strzelić, ale nie odwrotnie.
  who-may-fire:
    title: Kto może strzelać
    text: Także jednostki przygwożdżone i osłabione.
