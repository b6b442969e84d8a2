### Opening, saving and sharing, editing the board, and the names of keys, in Portuguese.

files-title = Arquivos
files-tab-open = Abrir
files-tab-boards = Tabuleiros
files-tab-save = Salvar/enviar
files-part-boards = Guardados
files-part-bin = Lixeira
files-part-backup = Backup
files-back-to = Voltar: { $name }
files-from-file = De um arquivo
files-from-file-note = Um padrão em qualquer formato comum, um arquivo de regra, ou um zip ou uma pasta de padrões. Também pode arrastá-lo para o jogo.
files-choose-file = Escolher arquivo
files-type-path = Ou digite o caminho
files-open-path = Abrir caminho
files-from-text = De um texto
files-from-text-note = Um padrão de um fórum ou de uma wiki, um apgcode como xq4_153, ou um link do Vivarium.
files-open-clipboard = Abrir o que copiei
files-open-text = Abrir texto
files-paste-box = Colar RLE
files-paste-hint = Cole ou digite aqui
files-not-chosen = Não foi possível escolher um arquivo: { $error }.
files-rules-nearby = entre os arquivos que vieram junto
files-rules-kept = entre os seus arquivos de regra
files-source-link = link
files-source-text = texto colado
files-stamp-rule = O carimbo é para { $own }, e a regra deste tabuleiro é { $board }.
files-opened = { $source ->
    [link] O link foi aberto
    [text] O texto colado foi aberto
   *[file] { $name } foi aberto
}
files-opened-but = { files-opened }, mas { $warnings }.
files-two-warnings = { $first }; e { $second }
files-rule-kept = A regra { $rule } foi guardada.
files-reading-folder = Lendo { $name }
files-patterns-in = { $count ->
    [one] { $count } padrão
   *[other] { $count } padrões
} em { $name }
files-choose-pattern = Escolha um padrão
files-search = Buscar por nome
files-no-patterns = Não há arquivos de padrão para mostrar.
files-previous-page = Página anterior
files-next-page = Próxima página
files-page = Página { $page } de { $pages }
files-needs-rule = Falta a regra
files-cannot-be-shown = Sem prévia
files-cells = { $count ->
    [one] { $count } célula
   *[other] { $count } células
}
files-preview-button = Ver prévia de { $name }
files-pattern-number = Padrão { $number }
files-reading = { $source ->
    [link] Lendo o link
    [text] Lendo o texto colado
   *[file] Lendo { $name }
}
files-preview-of = Prévia de { $name }
files-grid-would-be = { $place ->
    [larger] Numa grade maior
   *[grid] Numa grade
}, o tabuleiro teria { $size } células, { $edges ->
    [wrapped] com bordas contínuas
   *[finite] com bordas finitas
}.
files-cannot-open-there = { $place ->
    [plane] Não pode abrir no plano
    [larger] Não pode abrir numa grade maior
    [cropped] Não pode abrir na sua própria grade
    [stamp] Não pode abrir como carimbo
   *[grid] Não pode abrir numa grade
}: { $cause }.
files-on-plane = No plano
files-on-grid = Numa grade
files-as-stamp = Como carimbo
files-on-larger-grid = Numa grade maior
files-crop = Cortar pela grade
files-on-plane-tip = Substituir o tabuleiro pelo plano ilimitado, que não tem bordas
files-on-grid-tip = Substituir o tabuleiro por uma grade de { $size } células, { $edges ->
    [wrapped] com bordas contínuas
   *[finite] com bordas finitas
}
files-crop-tip = Substituir o tabuleiro pela grade do padrão, e descartar o resto
files-as-stamp-tip = Manter o tabuleiro, e colocar isto nele
files-new-tab = Abrir em nova aba
files-fact-by = Por:
files-fact-size = Tamanho:
files-fact-population = População:
files-fact-rule = Regra:
files-fact-edges = Bordas:
files-fact-generation = Geração:
files-edges-none = nenhuma, no plano ilimitado
files-edges-of-grid = { $edges ->
    [wrapped] contínuas
   *[finite] finitas
}
files-more-lines = E mais { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
}.
files-not-opened = { $source ->
    [link] Não foi possível abrir o link
    [text] Não foi possível abrir o texto colado
   *[file] Não foi possível abrir { $name }
}
files-board-unchanged = O tabuleiro está como estava.
files-choose-rule-file = Escolher arquivo de regra
files-ok = OK
files-open-as-life = Abrir como B3/S23
files-open-as-life-tip = Manter as células e executá-las como Vida, embora não tenham sido feitas para isso
files-open-partial = Abrir o que houver
files-open-partial-tip = Usar as linhas que o arquivo tem, embora o padrão possa não funcionar sem o resto
files-strict = Estrito: só RLE clássico
files-no-boards = Nada ainda. Cada tabuleiro em que você mexe é salvo neste aparelho, e aparece aqui.
files-no-board-found = Nenhum tabuleiro tem isso no nome.
files-your-work = Seu trabalho
files-your-work-note = Estes ficam até você os excluir.
files-looked-at = Só vistos
files-looked-at-note = Ficam os últimos { $count }. Dê nome a um, ou mude-o, para guardá-lo de vez.
files-board-card = Tabuleiro { $number }: { $name }
files-more-for-board = Mais opções do tabuleiro { $number }
files-more-tip = Renomear, duplicar ou excluir
files-new-name = Novo nome
files-rename = Renomear
files-duplicate = Duplicar
files-delete = Excluir
files-delete-tip = Pôr na lixeira
files-board-figures = Geração { $generation }, população { $population }
files-just-now = agora mesmo
files-minutes-ago = há { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
files-hours-ago = há { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
files-days-ago = há { $count ->
    [one] { $count } dia
   *[other] { $count } dias
}
files-nothing-changed = Nada mudou: { $cause }
files-opening-board = Abrindo o seu tabuleiro
files-board-unreadable = Não foi possível abrir um tabuleiro salvo: { $cause }.
files-going-back = { files-board-unreadable } Voltando à versão anterior.
files-untitled = Sem título
files-too-many-tabs = O limite é de { $count } abas. Feche uma primeiro: o tabuleiro fica em { files-tab-boards }.
files-only-tab = Esta é a única aba.
files-bin-note = O que você exclui, substitui ou redefine fica aqui por { $days } dias.
files-bin-empty = A lixeira está vazia. { files-bin-note }
files-bin-row = { $kind }. { $days ->
    [one] Resta { $days } dia.
   *[other] Restam { $days } dias.
}
files-bring-back = Recuperar
files-bring-back-named = { files-bring-back }: { $name }
files-more-for = Mais opções de { $name }
files-erase = Excluir de vez
files-erase-named = { files-erase }: { $name }
files-erase-note = Isso não pode ser desfeito.
files-bin-board = Um tabuleiro
files-bin-board-with = Um tabuleiro com { $cells ->
    [one] { $cells } célula viva
   *[other] { $cells } células vivas
}
files-bin-design = Uma criação com { $cells ->
    [one] { $cells } célula viva
   *[other] { $cells } células vivas
}
files-bin-pack = Um pacote de desafios
files-bin-progress = Progresso
files-bin-controls = Controles
files-bin-controls-kind = As suas teclas e botões
files-bin-rule = Um arquivo de regra
files-bin-draft = Desafios que você criou
files-bin-results = Resultados
files-bin-result-codes = { $count ->
    [one] { $count } código
   *[other] { $count } códigos
} de resultado
files-back-up = Backup
files-back-up-note = Um só arquivo guarda os seus tabuleiros, criações, pacotes, progresso e ajustes. Ao restaurá-lo, aqui ou em outro aparelho, tudo se junta ao que já existe.
files-may-be-cleared = Este navegador não prometeu manter os dados, por isso a cópia segura é um backup.
files-back-up-everything = Fazer backup de tudo
files-choose-where = Escolher onde
files-restore = Restaurar backup
files-space = O que ocupa espaço
files-nothing-stored = Ainda não há tabuleiros guardados.
files-no-room = Não há mais espaço. Exclua de vez um tabuleiro, ou outros arquivos deste aparelho.
files-largest = Os maiores tabuleiros
files-delete-numbered = { files-delete } { $number }: { $name }
files-space-looked-at = Tabuleiros só vistos
files-space-bin = Tabuleiros na lixeira
files-space-earlier = Versões anteriores, para o caso de danos
files-restoring = Restaurando o backup
files-restored = { $name } foi restaurado. Juntou { $added ->
    [one] { $added } tabuleiro
   *[other] { $added } tabuleiros
} a { files-tab-boards }, e tudo o que havia foi mantido.
files-not-restored = Não foi possível restaurar { $name }: { $error }. Nada mudou.
files-partly-restored = Não foi possível restaurar { $name } por inteiro: { $error }. Juntou { $added ->
    [one] { $added } tabuleiro
   *[other] { $added } tabuleiros
}.
files-board-name = Nome do tabuleiro
files-format = Formato
files-project = Projeto
files-plain-rle = RLE simples
files-graph-csv = Gráfico CSV
files-project-note = Tudo, com o tabuleiro inicial, para você ainda poder recuar. Para o Vivarium.
files-rle-note = O que o Golly e os fóruns usam, com as bordas e a geração.
files-plain-rle-note = Sem bordas, posição nem geração, para os leitores mais simples.
files-macrocell-note = O formato do Golly para padrões enormes.
files-plaintext-note = Pontos e letras O, num arquivo .cells.
files-life-106-note = Uma lista das células vivas.
files-png-note = Uma imagem desta geração, nas cores deste tema.
files-gif-note = Uma animação a partir desta geração, nas cores deste tema.
files-graph-csv-note = Os números do gráfico de população, para uma planilha.
files-use-instead = Mudar para { $format }
files-as-rle = Como RLE, { $caveat }.
files-pixels-a-cell = Pixels/célula
files-longest-side = Lado maior
files-generations = Gerações
files-download = Baixar
files-save-to = Salvar em
files-replace-file = Substituir
files-save-file = Salvar
files-saving = Salvando
files-not-saved = Não foi possível salvar: { $error }
files-page-not-saved = Não foi possível salvar a página: { $error }
files-share = Compartilhar
files-share-start = O início
files-share-now = Agora
files-copy-rle = Copiar RLE
files-copy-link = Copiar link
files-copy-embed = Copiar para um site
files-copy-post = Copiar para fórum
files-nothing-to-paste = Não há nada para colar, ou a área de transferência não pode ser lida
files-copying = Copiando
files-making-link = Criando um link
files-writing-post = Escrevendo um post
files-copied = { $what ->
    [selection] Seleção copiada como RLE
    [start] Início copiado como RLE
   *[board] Tabuleiro copiado como RLE
}
files-not-copied = Não foi possível copiar: { $error }.
files-no-post = Sem post: { $error }
files-no-link = Sem link: { $error }. Em vez disso, salve um arquivo
files-copied-embed = HTML copiado. Cole-o na sua página.
files-embed-needs-site = Uma página web precisa do endereço de um site do Vivarium. Digite um primeiro.
files-copied-post = Post de fórum copiado
files-copied-post-without-link = Post de fórum copiado. O tabuleiro é grande demais para um link.
files-copied-link = Link de { $count } caracteres copiado
files-copied-link-without-site = Link copiado. Pode ser colado no Vivarium; para um que abra no navegador, indique o endereço do site em { files-title }.
files-clipboard-refused = Nada foi copiado, pois não é possível escrever na área de transferência.
files-link-newer = foi criado por um Vivarium mais recente (link da versão { $version })
files-link-no-scene = não há uma cena chamada "{ $name }"
files-link-empty = não indica cena, desafio, série de problemas nem padrão
closing-saving = Salvando o seu trabalho
closing-saving-note = O jogo fecha assim que terminar.
closing-unsaved = Há trabalho não salvo
closing-keep-playing = Continuar a jogar
closing-back-up = Fazer backup em outro lugar
closing-anyway = Fechar e perder
editing-filling = Preenchendo
editing-measuring = Medindo
editing-resizing = Mudando o tamanho
editing-running-stamp = Executando o carimbo
editing-placing-stamp = Colocando o carimbo
editing-filling-board = Preenchendo o tabuleiro
editing-changing-selection = Mudando a seleção
editing-changing-rule = Mudando a regra
editing-nothing-changed = Nada mudou: { $error }.
editing-zoom-to-draw = Amplie para desenhar.
editing-marks-are-off = Para marcar células, primeiro ative “Pegada e marcas”, na aba Vista.
editing-cell-locked = Essa célula está bloqueada. Construa dentro do contorno pontilhado, onde não há cadeado.
editing-cells-do-not-fit = As células não cabem numa grade de { $size }, e { $error }.
editing-stamp-does-not-fit = { $name } não cabe: { $why }.
editing-stamp-too-large = mede { $stamp }, e a grade, { $grid }
editing-stamp-outside = tudo tem de ficar dentro do contorno pontilhado
editing-random-world = Mundo aleatório: { $percent }% vivas, semente { $seed }
editing-stopped = Parou: { $cause }.
editing-not-pinned = O início não foi fixado: { $error }.
editing-too-many-bookmarks = Um tabuleiro pode ter { $count } marcadores. Tire um primeiro.
editing-select-first = Primeiro selecione algumas células.
editing-no-envelope = { $rule } não tem pegada. É preciso uma regra com dois estados e alcance 1.
model-key-ctrl = Ctrl
model-key-shift = Shift
model-key-esc = Esc
model-key-full-stop = Ponto
model-key-comma = Vírgula
model-key-space = Espaço
model-key-enter = Enter
model-key-tab = Tab
model-key-backspace = Backspace
model-key-delete = Delete
model-key-insert = Insert
model-key-home = Home
model-key-end = End
model-key-page-up = PageUp
model-key-page-down = PageDown
model-key-left = Esquerda
model-key-right = Direita
model-key-up = Cima
model-key-down = Baixo
