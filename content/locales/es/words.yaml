# How search reads the language: see docs/search.md.
search:
  endings: >-
    a e o as es os s ar er ir an en amos emos imos áis éis ado ada ados adas ido ida idos idas ando iendo aba aban
    ía ían aron ieron ió ará arán aría arse erse irse arlo arla arle arlos arlas arme erlo erla irlo irla ándose
    ación aciones ición ión iones amiento amientos imiento imientos ante antes ador adores mente ivo iva ivos ivas
    í aste iste ábamos aré eré iré erá irá ería iría arles erle erlos erlas irle irlos irlas erme irme arnos
    ándome ándolo ándola
  stems: bombarder orden
  innerChanges: { ue: o, ie: e }
  finalChanges: { qu: c, z: c, gu: g, j: g }
  filler: >-
    el la los las lo un una unos unas de del al a en y e o u que q con por para se me te le les nos mi mis tu tus
    su sus yo es son está están estoy esté estar estando ser sea era fue hay ha han he si sí este esta esto estos
    estas ese esa eso como cómo cuál cuáles pero ya muy sobre significa significan significado quiere decir pasa
    ocurre sucede funciona funcionan regla reglas hace hacen hago hacer tengo tiene tienen tener tenemos quiero
    saber explica sirve favor algún alguna algo va van da dan sale salió qué tú él ella ello ellos ellas usted
    ustedes ud uds vos vosotros vosotras nosotros nosotras os mí ti conmigo contigo mío mía míos mías tuyo tuya
    tuyos tuyas suyo suya suyos suyas nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras esos
    esas aquel aquella aquello aquellos aquellas éste ésta ése ésa cual cuales cuyo cuya cuyos cuyas algunos
    algunas alguno mediante según acerca respecto ni sino aunque porque porqué pues entonces así además soy eres
    sos somos sois eras éramos eran fui fuiste fuimos fueron seas seamos sean será serán sería serían fuese fuesen
    fueran sido siendo estás estamos estáis estaba estabas estábamos estaban estuve estuvo estuvimos estuvieron
    estés estemos estén estará estarán estaría estarían estuviera estuvieran estuviese haber has hemos habéis
    había habías habíamos habían hubo haya hayas hayamos hayan habrá habrán habría habrían hubiera hubieran
    hubiese habido habiendo tienes tenés tenéis tenía tenías teníamos tenían tuve tuvo tuvimos tuvieron tenga
    tengas tengamos tengan tendré tendrá tendrán tendría tendrían tuviera tuvieran tuviese tenido teniendo haces
    hacés hacemos hacéis hacía hacían hice hiciste hizo hicimos hicieron haga hagas hagamos hagan haré hará harán
    haría hiciera hecho haciendo hacerlo ok okay hola buenas gracias porfa porfavor xfa oye oiga che güey wey tío
    chicos chavales bueno básicamente osea exactamente realmente literalmente preguntaba explícame explicar dime
    perdón disculpa eh jaja xq pq porq k tb tmb pa etc aquí acá ahí allí allá
  weak: >-
    quién quiénes cuándo dónde cuánto cuánta cuántos cuántas puede pueden puedo podemos poder debe deben debo
    necesito necesita no sin cada todo toda todos todas solo aún todavía después antes tras más menos contra entre
    desde hasta durante otro otra otros otras mismo misma vez veces dos quien quienes cuando donde adónde cuanto
    mientras puedes podés podéis podía podían podíamos pude pudo pudimos pudieron pueda puedas podamos puedan
    podré podrá podrás podrán podría podrías podríamos podrían pudiera pudiese podido pudiendo deber debes debés
    debemos debéis debía debían debió deba deban deberá deberás deberán debería deberías deberíamos deberían
    debido necesitas necesitamos necesitan necesitar suele suelen posible mucho mucha muchos muchas poco poca
    pocos pocas varios varias bastante bastantes demasiado demasiada demasiados demasiadas tanto tanta tantos
    tantas tan ambos ambas cualquier cualquiera ningún ninguno ninguna demás mismos mismas tal uno sólo solamente
    únicamente aun también tampoco siempre nunca jamás ahora ahorita luego pronto recién casi apenas incluso quizá
    quizás acaso normalmente generalmente simplemente directamente bien mal mejor peor ir voy vas vamos vais iba
    iban íbamos vaya vayan irá ido yendo venir vengo viene vienen vino venga querer quieres querés queremos
    quieren quería querían quise quiso quiera quieran quisiera intento intenta intentar intentando intenté intentó
    tratar trato trata pensar pienso piensa pensaba pensé creer creo cree creía supongo suponer supone supongamos
    parece parecía sé sabe sabes sabemos sabía entiendo entender entendí digo dice dices dicen dijo dije decía
    digamos dar doy das damos dio dieron dejar dejo deja dejó pasó pasaría ocurrió resulta alguien nadie nada cosa
    cosas tema asunto caso situación ejemplo manera forma momento pregunta problema amigo amiga amigos amigas
    colega cuate pana gente persona novio novia marido esposo esposa mujer hermano hermana hijo hija ayer anoche
    hoy mañana verdad cierto claro seguro hacia
  denials: no ni nunca jamás ningún ninguna ninguno tampoco salvo excepto excepción
  families:
    # Acciones y dudas básicas
    - obtener obtengo obtuvo recibir conseguir consigo consigue ganar adquirir
    - permitir permiso legal válido valer lícito autorizar
    - prohibir prohíbe prohibido ilegal inválido vetar banear
    - obligar obligatorio obligación forzar forzoso deber
    - opcional voluntario opción optativo
    - necesitar necesario requerir requisito exigir falta
    - elegir elige elijo escoger decidir elección decisión seleccionar eligió
    - poner colocar pongo puesto puso puse ponga situar ubicar
    - dar doy dio entregar otorgar conceder ceder
    - quitar retirar sacar remover
    - guardar conservar mantener mantengo retener quedarse
    - devolver devuelto regresar volver vuelto retornar
    - decir digo dijo dicho anunciar declarar avisar informar cantar
    - error equivocarse incorrecto erróneo mal accidente accidental despiste
    - duda errata error aclaración faq
    - olvidar olvido omitir descuido
    - corregir corrijo corrige corrección arreglar rectificar subsanar
    - deshacer deshago deshecho arrepentirse retractarse revertir rectificar
    - cambiar modificar alterar variar ajustar
    - sustituir sustituye sustituto reemplazar remplazar cambiar
    - cancelar anular invalidar contrarrestar neutralizar nulo
    - impedir impide evitar prevenir bloquear
    - ignorar obviar exento eximir
    - pasar saltarse omitir renunciar
    - rechazar negarse rehusar declinar
    - aceptar acordar acuerdo consentir consenso
    - usar utilizar gastar emplear uso
    - activar desencadenar detonar trigger
    - realizar efectuar ejecutar resolver resuelto resolución
    - intentar intento tratar probar
    - chequeo chequear comprobar verificar prueba test checar
    - afectar efecto influir influye aplicar
    - ayudar apoyar apoyo asistir soporte
    - repetir repito repite repetición nuevamente volver
    - seguir sigo sigue continuar reanudar proseguir
    - parar detener detengo detuvo frenar cesar
    - esperar retrasar aplazar posponer demorar
    - permanecer permanezco quedarse mantenerse
    - convertir convirtió conversión transformar
    - jugar juego partida jugada
    # Turnos y tiempos
    - empezar comenzar inicio primero primer iniciar inicial principio arrancar
    - acabar terminar final fin finalizar concluir concluye último
    - completar cumplir lograr alcanzar
    - preparar preparación montar montaje setup disposición
    - turno toca ronda vuelta
    - fase etapa paso segmento
    - orden secuencia prioridad iniciativa
    - siguiente próximo posterior después luego tras
    - antes anterior previo precedente antemano
    - durante mientras transcurso
    - inmediato instante instantáneo enseguida
    - simultáneo simultáneamente vez juntos
    - interrumpir interrupción reaccionar reacción responder respuesta
    - consecutivo seguido sucesivo
    - horario reloj agujas manecillas izquierda
    - activo actual vigente curso
    - permanente siempre indefinido persistente
    - temporal caducar expirar provisional
    - extra adicional más suplementario
    - agotar girar tapear cansado fatiga exhausto
    - enderezar destapear preparado listo refrescar
    # Preguntas, cantidades y límites
    - durar duración tiempo tardar minuto hora demorar
    - lejos distancia alcance rango alcanzar llegar
    - costar coste costo pagar pago gastar precio
    - cuántos cuántas número cantidad
    - dónde lugar sitio posición ubicación
    - grande tamaño pequeño chico
    - rápido velocidad veloz rapidez
    - edad años joven viejo niño
    - límite máximo tope máx caber cupo
    - limitar restringir restricción
    - mínimo mín menos
    - ilimitado infinito indefinido
    - superior encima exceder mayor sobrepasar rebasar pasarse exceso
    - inferior debajo menor abajo
    - igual empate justo exacto
    - mismo idéntico igual repetido duplicado copia
    - diferente distinto diverso
    - suficiente bastar bastante alcanzar
    - faltar insuficiente carecer escasez
    - agotarse acabarse vacío terminarse
    - quedar sobrar restante sobrante resto excedente
    - todo entero completo totalidad
    - gratis gratuito regalar
    - sumar bonus bonificación añadir agregar bono bonificador
    - restar penalizar malus penalizador descontar
    - aumentar incrementar subir elevar bufo
    - reducir reduzco reducción disminuir disminuye bajar rebajar
    - modificador drm mod ajuste
    - total suma conjunto combinado
    - acumular acumulable acumulativo stackear
    - calcular cálculo contar recuento conteo determinar
    - dividir división repartir distribuir distribuye compartir
    - redondear redondeo fracción decimal
    - excepto excepción salvo excluir excluye
    - incluir incluye contener contenido traer
    - normal habitual estándar básico común
    - prevalecer preferencia contradecir contradice contradicción conflicto
    # Victoria y puntuación
    - ganar vencer victoria ganador triunfo
    - perder pérdida baja
    - perder derrota perdedor vencido
    - empatar empate desempate desempatar tablas igualar
    - punto puntuar puntuación puntaje anotar pv pts vp
    - objetivo meta misión finalidad propósito
    - rendirse rindo rinde rendición abandonar conceder capitular
    - fallar fracasar fallo fallido pifia errar
    - superar aprobar éxito exitoso
    - premio recompensa galardón
    - resultado consecuencia desenlace
    - clasificación ranking puesto posición
    # Cartas
    - robar coger tomar agarrar levantar jalar
    - carta naipe tarjeta
    - mazo baraja pila montón deck biblioteca
    - descartar descarte desechar botar tirar deshacerse
    - exiliar exilio desterrar remover
    - barajar mezclar revolver barajear rebarajar
    - repartir reparto distribuir repartidor dealer
    - reponer repongo repuesto reposición rellenar
    - voltear vuelta girar invertir reverso dorso
    - oculto secreto esconder ocultar tapado bocabajo privado
    - visible público bocarriba descubierto destapado
    - revelar descubrir mostrar enseñar descubierto destapar
    - mirar ver veo visto consultar examinar revisar
    - buscar búsqueda encontrar hallar
    - palo pinta color
    - comodín joker jóker
    - combinación combo combinar set
    - pujar puja subasta oferta licitar
    - apostar apuesta envidar envite
    - farol mentir mentira engañar blofear
    - equipar anexar adjuntar portar
    - habilidad capacidad aptitud talento skill
    - símbolo icono ícono dibujo
    - tipo clase categoría
    # Dados y componentes
    - tirar lanzar sacar tirada arrojar aventar
    - relanzar reroll rerolear repetir
    - dado d6 1d6 2d6 d10 d20
    - torcido inclinado ladeado montado borracho
    - azar aleatorio suerte sorteo sortear random
    - unidad ficha tropa
    - pieza peón figura miniatura mini muñeco meeple monito
    - marcador ficha token contador cubo disco
    - tablero mapa tapete mesa
    - casilla espacio hexágono hex hexes casillero celda cuadro
    - zona área región territorio provincia sector
    - tabla cuadro crt trc
    - track marcador pista medidor indicador
    - reserva suministro banco banca pozo pool
    - componente material contenido caja
    - apuntar anotar escribir escrito registrar
    - reglamento manual instrucciones normativa norma
    - variante modo modalidad alternativa
    - expansión ampliación suplemento módulo
    - principiante novato introductorio tutorial
    # Posición y movimiento
    - mover movimiento marchar desplazar caminar andar viajar
    - pm pms mp movimiento
    - quieto parado inmóvil estático estacionario
    - adyacente lado junto contiguo vecino pegado colindante adyacencia
    - cerca cercano próximo proximidad
    - conectar conexión unir enlazar encadenar
    - borde frontera orilla margen perímetro
    - centro central medio
    - entrar entrada ingresar meter acceder
    - salir salgo salga salida abandonar irse
    - cruzar atravesar través cruce
    - saltar salto brincar
    - subir subida arriba altura alto trepar escalar ascender
    - caer caigo cayó caída bajar descender
    - empujar empujón desplazar arrastrar
    - correr carrera esprintar sprint
    - avanzar avance adelantar adelante delante
    - frente frontal delante enfrente vanguardia
    - detrás atrás retaguardia espalda trasero
    - flanco flanquear lateral costado lado
    - encarar encaramiento orientación dirección girar pivotar rotar
    - ruta camino recorrido trayecto trayectoria
    - ocupar ocupación guarnición
    - vacío libre desocupado vacante
    - bloquear obstáculo obstruir obstruye tapar estorbar infranqueable intransitable
    - rodear cercar encerrar embolsar atrapado
    - medir mido mide medida medición pulgada cm centímetro
    # Economía y control
    - comprar adquirir adquiere adquisición
    - vender venta
    - intercambiar comerciar comercio canjear cambiar trueque tradear
    - dinero moneda oro plata billete efectivo pasta lana crédito
    - recurso mercancía material bienes materia
    - ingreso renta cobrar sueldo ganancia beneficio
    - préstamo prestar deuda endeudarse adeudar
    - bancarrota quiebra arruinarse insolvente
    - descuento barato rebaja
    - valer valor valga
    - construir construyo construye construyó construcción edificar edificio erigir
    - mejorar mejora ascender evolucionar upgrade promocionar
    - producir produzco produjo producción generar cosechar fabricar crear
    - reclutar contratar alistar leva
    - robar robo hurtar arrebatar ladrón
    - controlar control dueño propietario poseer pertenecer propio dominar
    - capturar conquistar tomar apoderarse comer
    - almacenar almacén guardar inventario
    - asignar designar adjudicar destinar
    - comida alimento alimentar comer hambre
    - negociar trato pacto promesa prometer diplomacia
    - votar voto votación
    # Personas y torneos
    - jugador participante persona competidor gente
    - enemigo rival contrario oponente adversario contrincante hostil
    - aliado amigo alianza amistoso propio
    - equipo compañero pareja bando socio
    - facción nación país bando nacionalidad
    - solitario solo individual
    - bot ia automa autómata virtual
    - cooperativo cooperar colaborar coop
    - árbitro juez jueces arbitraje réferi organizador
    - máster director narrador dj dm gm
    - sanción sancionar castigo penalización infracción falta multa penalidad
    - trampa tramposo fraude amañar colusión
    - descalificar expulsar expulsión echar dq
    - advertencia advertir aviso amonestar warning
    - apelar reclamar protestar queja disputa discutir desacuerdo
    - tarde retraso impuntualidad ausencia ausente incomparecencia
    - reloj cronómetro temporizador timer
    - lento lentitud demorar stalling
    - torneo campeonato competición competencia evento liga
    - emparejar pareo cruce pairing
    - hablar comunicar comentar conversar platicar charlar
    - consejo aconsejar pista sugerir soplar
    - espectador público observador mirón
    - móvil celular teléfono dispositivo electrónico
    - insultar grosería antideportivo ofender conducta
    - descanso descansar pausa receso baño
    # Combate
    - atacar asaltar ataque ofensiva agredir
    - combate batalla pelear luchar enfrentamiento combatir
    - melé melee cuerpo cac trabado carga
    - disparar fuego tiro disparo tirador
    - defender defensa defensor defensivo
    - impacto impactar acertar golpe golpear pegar hit
    - objetivo blanco apuntar target
    - eliminar destruir matar morir muerte muerto murió destruye destrucción
    - daño herida herir hirió lesión lastimar dañar
    - vida salud vitalidad hp pv pg
    - curar sanar recuperar regenerar restaurar
    - reparar arreglar reconstruir avería
    - revivir resucitar reanimar resurrección reaparecer
    - retirada retirarse retroceder retroceso replegarse repliegue
    - huir huyo huye huyó huida escapar fuga desbandada pánico
    - perseguir persigo persigue persecución
    - moral valentía coraje miedo
    - reagrupar reorganizar rally recuperar
    - desorganizado desordenado desmoralizado roto quebrado
    - suprimir supresión inmovilizar clavado acobardado pin
    - aturdido inconsciente incapacitado noqueado desmayado ko
    - fuerza fuerte potencia factor
    - proporción ratio relación odds
    - proteger protección cubrir cubierto cobertura refugio resguardo
    - armadura blindaje coraza escudo salvación
    - inmune inmunidad invulnerable resistir resistencia
    - esquivar evadir evasión eludir
    - emboscada emboscar sorpresa sorprender sigilo
    - oportunidad reacción interceptar overwatch
    - ver veo visión vista visible visibilidad ldv visual
    - avistar detectar detección explorar reconocimiento observar
    - zdc zoc zdce zona
    - apilar apilamiento amontonar sobreapilamiento stack
    - refuerzo reforzar reemplazo reserva
    - desplegar despliegue colocar posicionar
    - prisionero cautivo preso capturar apresar
    # Fuerzas y equipo
    - ejército tropa escuadra pelotón formación
    - infantería soldado infante fusilero pie
    - caballería caballo jinete montado montura
    - tanque carro blindado panzer acorazado
    - cañón artillería obús batería mortero artillero
    - bombardear bombardeo bomba barrera
    - explotar explosión explosivo estallar detonar granada
    - arma armamento armado
    - munición bala proyectil recargar
    - arquero arco flecha ballesta
    - avión aviación bombardero aéreo aeronave caza aire
    - volar vuelo volador sobrevolar
    - antiaéreo flak aa
    - paracaidista paracaídas aerotransportado
    - barco buque nave navío naval flota embarcación bote
    - hundir naufragio naufragar pique
    - vehículo camión coche auto carro motorizado mecanizado
    - transportar transporte llevar cargar pasajero trasladar
    - embarcar embarque montar subir bordo
    - desembarcar desembarco descargar desmontar bajar
    - invadir invasión anfibio desembarco
    - líder comandante general oficial jefe mando cuartel cg hq
    - suministro abastecer abastecimiento desabastecido provisiones logística aislado
    - combustible gasolina nafta petróleo carburante bencina
    - fortificación fortificar fortaleza fuerte fortín búnker castillo
    - trinchera atrincherar cavar parapeto
    - mina minado trampa
    - asedio asediar sitiar sitio cerco
    # Terreno y clima
    - terreno suelo escenografía paisaje
    - bosque árbol arboleda selva jungla boscoso
    - colina montaña monte cerro loma elevación ladera pendiente
    - río arroyo riachuelo canal vado fluvial
    - mar océano agua lago marítimo
    - costa playa litoral orilla costero
    - pantano ciénaga marisma pantanoso
    - carretera camino calle sendero senda ruta
    - tren ferrocarril vía ferroviario férrea
    - ciudad pueblo aldea poblado urbano población asentamiento
    - muro pared muralla valla seto barricada
    - clima tiempo meteorología lluvia llover nieve tormenta barro lodo
    - noche nocturno oscuro oscuridad
    - humo niebla neblina fumígeno
    - quemar incendio fuego arder llamas
    # Rol y magia
    - magia hechizo conjuro mágico sortilegio encantamiento castear
    - mago hechicero brujo lanzador
    - personaje héroe pj aventurero
    - monstruo criatura bicho bestia pnj npc esbirro
    - objeto ítem equipo equipamiento artículo
    - tesoro botín saquear loot lootear
    - experiencia px xp exp nivel levear
    - atributo característica estadística stat rasgo
    # Números
    - cero 0 ninguno ningún nada
    - uno 1 único
    - dos 2 ambos par
    - doble duplicar doblar x2
    - mitad medio
    - tres 3 triple trío
    - cuatro 4 cuádruple
    - cinco 5
    - seis 6
    - siete 7
    - ocho 8
    - nueve 9
    - diez 10 decena
    - doce 12 docena
    - primero primer 1º 1er
    - segundo 2º 2do
    - tercero tercer 3º 3er
