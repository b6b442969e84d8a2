### The Study tab, the hunt and the Rules dialog, in Portuguese.

study-pause-at-fate = Pausar se morrer, parar ou se repetir
study-elsewhere = O que mais há por aí?
study-hunt = Caçar objetos raros
study-collection = Ver a sua coleção
study-why = Por que acontece?
study-point = Apontar uma célula
study-marks-key = Um círculo marca um nascimento, e um X, uma morte.
study-where = Para onde vai?
study-paths = Rotas das naves
study-paths-note = Enquanto você segura um carimbo, os contornos também mostram o que acontece se o colocar ali.
study-stop = Parar a busca
study-identity = O que é?
study-identify-selection = Identificar a seleção
study-identify-board = Identificar o tabuleiro
study-no-answer = Não há resposta: { $cause }.
study-identified-at = { $subject ->
    [selection] A seleção, sozinha, como estava na geração { $generation }.
   *[board] O tabuleiro como estava na geração { $generation }.
}
study-apgcode-tip = O código oficial deste objeto, usado no Catagolue e na LifeWiki
study-apgcode-copied = Apgcode copiado
study-apgcode-copy = Copiar apgcode
study-show-periods = Período de cada célula
study-more-figures = Mais números
study-meaning-population = O número de células vivas
study-meaning-bounding-box = O menor retângulo que o contém
study-meaning-symmetry = C indica rotações, e D, reflexões. O número a seguir conta as maneiras como ele coincide consigo mesmo
study-meaning-mod = As gerações até ele voltar, mesmo que girado ou espelhado
study-meaning-heat = O número médio de células que mudam numa geração
study-meaning-volatility = A fração das suas células que alguma vez muda
study-meaning-strict-volatility = A fração das suas células que leva o período inteiro para se repetir
study-meaning-rotor = O número de células que mudam
study-meaning-stator = O número de células vivas que nunca mudam
study-meaning-least = Funciona em qualquer regra com todos estes nascimentos e sobrevivências, e nenhum fora da máxima
study-meaning-greatest = Funciona em qualquer regra só com estes nascimentos e sobrevivências, e todos os da mínima
study-census = O que há nele?
study-census-close = Fechar o censo
study-census-failed = Nada foi contado: { $cause }.
study-census-at = Na geração { $generation }.
study-census-rows-at = Na geração { $generation }. Escolha uma linha para encontrá-los.
study-census-rarer = { $count ->
    [one] { $count } tipo mais raro
   *[other] { $count } tipos mais raros
}
study-rare-find = { $kind ->
    [spaceship] nave rara
    [oscillator] oscilador raro
   *[still-life] natureza-morta rara
}
study-graph = População no tempo
study-graph-timeline = Linha do tempo
study-graph-save = Salvar em CSV
study-graph-save-tip = Em Arquivos, também pode salvar num caminho digitado
study-graph-download-tip = Baixar os números
study-graph-note = Arraste pelo gráfico para recuar e avançar.
study-graph-uncounted = Ainda sem contagem
study-graph-peak = { $cells } na geração { $generation }
study-graph-highest-sample = Maior amostra: { $peak }
study-graph-most = Máximo: { $peak }
study-graph-most-within = Máximo: { $peak }, nas gerações { $first } a { $to }
study-graph-sampled = Após a geração { $to }, o gráfico usa amostras.
study-graph-sampled-higher = Após a geração { $to }, o gráfico usa amostras. A maior é { $peak }.
hunt-title = Caçada
hunt-finds = Achados
hunt-soups = Sopas
hunt-options = Opções
hunt-start = Começar a caçar
hunt-stop = Parar de caçar
hunt-see-finds = Ver os achados
hunt-strip-stop = Parar a caçada
hunt-strip-stop-short = Parar
hunt-tally = { $kinds ->
    [one] { $kinds } tipo
   *[other] { $kinds } tipos
} de objeto em { $soups ->
    [one] { $soups } sopa
   *[other] { $soups } sopas
}, na regra { $rule }
hunt-stopped = A caçada parou: { $cause }.
hunt-invitation = O que pode surgir do nada?
hunt-explanation = Uma sopa é uma pequena mancha de células aleatórias. Uma caçada executa milhares de sopas até se estabilizarem, e guarda um objeto de cada tipo que elas deixam. Alguns só aparecem uma vez num milhão de sopas.
hunt-goes-on = Ela continua enquanto você joga, e os achados ficam neste aparelho.
hunt-longest = As vidas mais longas
hunt-growing = Sopas que crescem sem parar
hunt-unresolved = Sopas sem fim conhecido
hunt-settles = Estabiliza após { $count ->
    [one] { $count } geração
   *[other] { $count } gerações
}
hunt-end-unknown = Não se sabe como acaba
hunt-soup = Sopa { $id }: { $description }
hunt-more-soups = O relatório, em { hunt-options }, lista todas as { $count }.
hunt-rule = Regra
hunt-rule-note = Uma caçada usa a regra que o tabuleiro tem quando ela começa, ou a Vida, se essa tiver mais de dois estados.
hunt-symmetry = Simetria
hunt-symmetry-note = C1 não tem nenhuma. As outras espelham ou giram cada sopa, e assim encontram osciladores maiores. Cada uma guarda os seus achados.
hunt-report = Relatório
hunt-report-note = Lista cada objeto com sopas que o deixam, no formato que a linha de comando lê.
hunt-report-copy = Copiar o relatório
hunt-report-copied = Relatório copiado
hunt-rarest-first = Raros primeiro
hunt-commonest-first = Comuns primeiro
hunt-choose = Escolha um objeto para abrir uma sopa que o deixou.
hunt-show-more = Mostrar mais
hunt-common = Comum
hunt-uncommon = Incomum
hunt-rare = Raro
hunt-very-rare = Muito raro
hunt-legendary = Lendário
hunt-find = Achado: { $name }
hunt-find-tip = { $name }. { $rarity }: { $count } no total.
hunt-one-in = 1 em { $count } sopas
hunt-in-each = { $count } por sopa
hunt-running-soup = Executando a sopa
hunt-not-opened = A sopa não foi aberta: { $cause }.
hunt-outlined = O objeto está em destaque. Aperte { $button } para ver a sopa que o criou.
hunt-outlined-named = Em destaque: { $name }. Aperte { $button } para ver a sopa de onde veio.
rules-title = Regras
rules-gallery = Galeria
rules-editor = Editor
rules-looking = Procurando uma regra
rules-none-found = Nenhuma regra encontrada: { $cause }.
rules-search = Buscar regras
rules-all = Todas
rules-no-match = Nenhuma regra da galeria corresponde.
rules-range-of = Alcance { $range }
rules-card = Regra: { $name }
rules-files = Seus arquivos de regra
rules-files-note = Arraste um arquivo .rule para o jogo, cole o texto dele, ou escolha-o aqui. Ele fica guardado neste aparelho.
rules-file = Arquivo de regra: { $name }
rules-choose-file = Escolher um arquivo
rules-patterns = Padrões para testar
rules-try-world = Testar { $name }
rules-own-file = Um dos seus arquivos de regra.
rules-unnamed = Uma regra sem nome
rules-unnamed-note = Num teste, um preenchimento aleatório com esta regra não morreu nem ferveu.
rules-state-count = { $count } estados:
rules-try-fill = Encher ao acaso
rules-start-empty = Começar vazio
rules-use-on-board = Usar no tabuleiro
rules-remove-file = Remover o arquivo
rules-edit = Editar esta regra
rules-not-editable = { $rule } não tem opções para mudar, por isso o editor parte da Vida.
rules-half = { $kind ->
    [birth] Uma célula morta nasce com
   *[survival] Uma célula viva sobrevive com
}
rules-switch = { $kind ->
    [birth] Nasce com { $count }
   *[survival] Sobrevive com { $count }
}
rules-switch-partly = { $kind ->
    [birth] Nasce com { $count }, em algumas disposições
   *[survival] Sobrevive com { $count }, em algumas disposições
}
rules-at-least = { $kind ->
    [birth] Nasce com pelo menos
   *[survival] Sobrevive com pelo menos
}
rules-at-most = { $kind ->
    [birth] Nasce com no máximo
   *[survival] Sobrevive com no máximo
}
rules-use = Usar esta regra
rules-start-from = Ambas começam com
rules-from-fill = Células ao acaso
rules-from-board = Meu tabuleiro
rules-neighbourhood = Vizinhas e estados
rules-square = Quadrado
rules-diamond = Losango
rules-circle = Círculo
rules-hexagons = Hexágonos
rules-triangles = Triângulos
rules-range = Alcance
rules-states = Estados
rules-states-note = Com mais de dois estados, uma célula que morre passa antes pelos outros.
rules-arrangements = Disposições das vizinhas
rules-arrangements-note = Escolha um número, e depois as formas que essas vizinhas podem ter.
rules-arrangements-of = Disposições de { $count }
rules-before = Antes
rules-after = Depois
rules-generation = Geração { $generation }.
rules-generation-differing = Geração { $generation }. Diferem desde a geração { $first }.
