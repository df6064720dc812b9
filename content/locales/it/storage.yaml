strings:
  storage:
    blocked: Questo browser non permette di salvare. Puoi continuare a giocare, ma le modifiche andranno perse quando lasci la pagina.
    full: Non c’è più spazio per salvare. Puoi continuare a giocare, ma libera spazio o scarica un backup prima di lasciare la pagina.
    held: I dati salvati non sono leggibili e manca lo spazio per metterli da parte. Restano intatti, quindi ciò che giochi ora non viene salvato.
    corrupt: Alcuni dati salvati erano danneggiati. Una copia è stata messa da parte.
    newer: I dati salvati provengono da una versione più recente del sito. Una copia è stata messa da parte.
    backup: Scarica un backup
    manage: Vedi i dati salvati
    awake: Tieni acceso lo schermo
    awakeRefused: Questo browser non permette di tenere acceso lo schermo.
