### The words of the web page itself, in Portuguese. Plain text with no braces.

page-description = O Jogo da Vida de Conway: aprenda as regras, construa mundos e veja-os viver.
page-no-script = O Vivarium precisa de JavaScript, que está desativado neste navegador.
page-progress = Carregando
page-loading = Carregando o Jogo da Vida…
page-open-in-full = Abrir no Vivarium
page-starting = Iniciando…
page-too-old = Este navegador é antigo demais para o Vivarium, que precisa de WebAssembly com SIMD. Atualize-o, ou tente outro.
page-no-webgl = O Vivarium precisa de WebGL 2, que este navegador não oferece. Ative a aceleração de hardware nas configurações, ou tente outro navegador.
page-no-download = Não foi possível baixar o jogo. Verifique a conexão e recarregue.
page-stopped = O jogo parou. Recarregue para continuar com os tabuleiros, o progresso, as criações e os ajustes que foram salvos.
page-reload = Recarregar
page-done = Pronto
page-cancel = Cancelar
page-copy-by-hand = Este navegador não deixou o jogo copiar. Copie o texto daqui.
page-copy = Copiar
page-close = Fechar
page-storage-full = o armazenamento deste navegador está cheio
page-storage-blocked = o armazenamento deste navegador está bloqueado
page-unnamed-folder = pasta sem nome
