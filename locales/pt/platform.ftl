### Saving, files, languages and players, in Portuguese.

saved-changes = { $topic ->
    [class] As alterações nos resultados da turma
    [collection] As alterações na sua coleção
    [designs] As alterações nas suas criações
    [drafts] As alterações nos pacotes que você está criando
    [hunts] As alterações nas suas caçadas
    [packs] As alterações nos seus pacotes
    [profiles] As alterações na lista de jogadores
    [progress] As alterações no seu progresso
    [rules] As alterações nas suas regras
    [tabs] As alterações nas suas abas
   *[settings] As alterações nos seus ajustes
}
saved-not-saving = { $topic ->
    [board] Este tabuleiro não está sendo salvo
   *[record] { saved-changes } não estão sendo salvas
}: { $cause }. A última cópia boa está intacta.
saved-not-saved = { $topic ->
    [board] O seu tabuleiro não pôde ser salvo
   *[record] { saved-changes } não puderam ser salvas
}: { $cause }.
saved-set-aside = Não foi possível abrir o arquivo { $file }: { $cause }. Ele fica guardado como { $place }
saved-disk-full = o disco está cheio
saved-unreadable = não é possível ler o que está guardado ({ $cause })
saved-immovable = { $damage }, e não pode ser movido ({ $cause })
platform-gone = já não está lá
platform-not-a-file = é grande demais, ou não é um arquivo
platform-no-home = não há pasta pessoal; defina VIVARIUM_DATA
platform-locked = outra cópia aberta do jogo ainda está salvando
platform-no-dialog = este sistema não tem janela de arquivos, que precisa de um portal de desktop ou do zenity. Digite um caminho
platform-open-title = Abrir no Vivarium
platform-browse-title = Explorar no Vivarium
platform-saved-as = Salvo como { $path }
platform-downloaded = { $name } foi baixado
platform-print-file = Imprima pelo navegador. Está salvo como { $path }
platform-print-dialog = Imprima, ou salve em PDF, na janela de impressão do navegador.
platform-in-browser-storage = { $place } no armazenamento deste navegador
platform-in-folder = em { $folder }
platform-beside-pattern = ao lado do padrão
language-not-downloaded = Não foi possível baixar o idioma { $language }. Verifique a conexão e escolha-o de novo.
font-not-downloaded = Algumas letras não aparecem, pois não foi possível baixar a fonte. Verifique a conexão e recarregue.
profile-title = Quem vai jogar?
profile-explanation = Cada jogador tem o seu progresso e os seus tabuleiros neste aparelho.
profile-unnamed = Jogador 1
profile-play-as = Jogar como { $name }
profile-more = Mais opções de { $name }
profile-more-tip = Renomear ou excluir
profile-newcomer = Novo jogador
profile-add = Adicionar
profile-name = Nome do jogador
profile-rename = Renomear
profile-name-taken = Outro jogador já tem esse nome.
profile-delete = Excluir
profile-in-use = Para excluir este jogador, primeiro jogue como outro.
profile-deleted = Jogadores excluídos
profile-days-left = O trabalho fica guardado por mais { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}.
profile-bring-back = Recuperar
profile-bring-back-named = Recuperar: { $name }
