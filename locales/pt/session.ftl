### Why something could not be done with a board, and a few names, in Portuguese.

session-last-generation = o limite do jogo é a geração 2^60
session-left-reach = o limite do jogo é de 2^61 células da origem
session-out-of-reach = passa do limite do jogo, de 2^61 células da origem
session-grid-too-large = aqui o limite de uma grade é de { $side } células de lado
session-no-own-edges = não pode ter as suas próprias bordas, pois { $cause }
session-empty-stamp = não tem células vivas
session-stamp-too-large = o limite de um carimbo é de { $count } células vivas, e { $side } de lado
session-stamp-off-board = passaria da borda
session-stamp-dies = não sobraria nada dele
session-not-enclosed = a área não está fechada. Feche-a, ou selecione a parte a preencher
session-area-too-large = a área é grande demais para preencher. Selecione uma parte
session-empty-board = o tabuleiro não tem células vivas
session-empty-selection = a seleção não tem células vivas
session-selection-too-full = a seleção tem células vivas demais
session-selection-too-large = a seleção é grande demais para preencher
session-selection-off-grid = a seleção não caberia na grade
session-newer = foi salvo por um Vivarium mais recente (formato da versão { $version })
session-damaged = está danificado
session-damaged-text = está danificado ({ $details })
session-damaged-cells = as células estão danificadas ou incompletas
session-cut-short = está incompleto
session-not-backup = não é um backup do Vivarium
session-unreadable-record = { $record ->
    [collection] não é possível ler a coleção
    [designs] não é possível ler as criações
    [hunts] não é possível ler as caçadas
    [packs] não é possível ler os pacotes
    [progress] não é possível ler o progresso
    [rules] não é possível ler as regras
    [settings] não é possível ler os ajustes
   *[other] não é possível ler { $record }
}: { $cause }
session-damaged-design = a criação "{ $name }" não é um pequeno retângulo de . e O
session-worker-stopped = o trabalho parou inesperadamente
session-not-found = esse arquivo ou pasta não existe
session-not-allowed = você não tem permissão para usar esse arquivo ou pasta
session-worker-not-started = o worker do navegador não iniciou
session-browser-out-of-memory = o navegador ficou sem memória
session-message-damaged = não foi possível codificar ou decodificar uma mensagem para o worker: { $details }
session-message-incomplete = uma mensagem para o worker cita células que nunca foram enviadas
session-untitled-board = Sem título
session-designs-category = Suas criações
session-design-description = { $count ->
    [one] { $count } célula
   *[other] { $count } células
} numa caixa de { $size }.
session-size-in-bytes = { $unit ->
    [gib] { $size } GiB
    [mib] { $size } MiB
   *[kib] { $size } KiB
}
