### Challenges, Master the Rules, Create Your World and the collection, in Portuguese.

scene-link-damaged = Não foi possível seguir o link: o padrão está danificado ou incompleto.
scene-link-refused = Não foi possível seguir o link: { $cause }.
course-link-lacks-pack = O link é para o pacote "{ $pack_id }". Abra primeiro o arquivo desse pacote.
course-link-lacks-challenge = Não foi possível seguir o link: não há um desafio chamado "{ $id }".
course-saved-pack-refused = Não foi possível abrir o pacote salvo "{ $id }": { $cause }
course-file-refused = Não foi possível abrir { $file }: { $cause }
course-linked-pack-refused = Não foi possível abrir o pacote do link: { $cause }
course-pack-refused = Não foi possível abrir o pacote: { $cause }
course-skip = Saltar
course-jump-to-end = Ir para o fim
course-fire = Disparar
course-try-again = Tentar de novo
course-check = Conferir
course-type-answer = Digitar a resposta
course-choose-answer = Escolher a resposta
course-edit = Editar
course-map = Mapa
course-back-to-editor = Voltar ao editor
course-next = Próximo desafio
course-start-over = Recomeçar
course-show-my-solution = Ver minha solução
course-place = { $chapter }, { $number } de { $count }
course-trial = Em teste
course-shape = A forma a fazer
course-watch = Veja o que acontece...
course-last-hint = Os losangos no tabuleiro mostram uma resposta.
course-to-stamp = para pôr o carimbo ali
course-to-change = para mudá-la
course-to-mark = para marcá-la
course-to-see = para ver o que acontece
course-counts-now = Os números são as vizinhas vivas de cada célula.
course-counts-before = Os números são as vizinhas antes deste passo. Um anel é um nascimento, e uma moldura tracejada, uma morte.
course-your-guess = Seu palpite
course-your-answer = Sua resposta
course-not-a-number = A resposta é um número inteiro, como 12.
course-changed = Células mudadas: { $used }
course-changed-of = Células mudadas: { $used } (máximo { $budget })
course-earn-part = Ganhe: { $name }
course-draw-cells = Desenhar
course-lamps = Uma luz cheia está acesa. Escolha uma linha e execute o tabuleiro para testá-la.
course-port-on = { $name } lig.
course-port-off = { $name } desl.
course-case = { $result ->
    [right] { $inputs }: { $outputs }, certo
    [wrong] { $inputs }: { $outputs }, errado
   *[untried] { $inputs }: { $outputs }
}
course-solved = Resolvido!
course-aim-hint = Mire a partir dos losangos.
course-but-why = Mas por que isso aconteceu?
course-good-shot = Belo tiro.
course-missed-shot = Quase. Tente outra linha.
course-not-yet = Ainda não
course-star-to-earn = Para ganhar uma estrela, mude só { $fewest ->
    [one] { $fewest } célula
   *[other] { $fewest } células
}.
course-star-fewest = Ninguém consegue com menos de { $fewest ->
    [one] { $fewest } célula
   *[other] { $fewest } células
}.
course-star-matched = Você igualou o recorde: { $fewest ->
    [one] { $fewest } célula
   *[other] { $fewest } células
}.
course-star-beaten = Você bateu o recorde de { $fewest ->
    [one] { $fewest } célula
   *[other] { $fewest } células
}.
course-new-stamp = Novo carimbo: { $name }
course-new-stamp-use = O que você construiu é seu, para usar nos próximos desafios.
course-streak = { $days ->
    [one] { $days } dia seguido
   *[other] { $days } dias seguidos
}
course-streak-next = Há um enigma novo todos os dias.
course-next-chapter = A seguir vem "{ $title }".
course-last-chapter = Esse foi o último capítulo. Use o que aprendeu em Jogar.
course-chapter-finished = Capítulo concluído: { $title }!
course-map-title = Mapa de capítulos
course-tally = Resolvidos: { $solved } de { $count }
course-tally-stars = Resolvidos: { $solved } de { $count }, { $stars } de { $most ->
    [one] { $most } estrela
   *[other] { $most } estrelas
}
course-suggest-star = Ganhe uma estrela: { $title }
course-suggest-next = A seguir: { $title }
course-daily-solved = { $name }: resolvido, { $days ->
    [one] { $days } dia seguido
   *[other] { $days } dias seguidos
}
course-daily-waiting = { $name }: { $days ->
    [one] { $days } dia seguido
   *[other] { $days } dias seguidos
} até agora
course-stop = { $state ->
    [best] { $title }, recorde
    [solved] { $title }, resolvido
   *[unsolved] { $title }, não resolvido
}
course-button-for-pack = { $button }: { $title }
course-hand-in = Entregar
course-for-teachers = Para professores
course-shows-solutions = Estas opções podem mostrar as soluções de um pacote. Se você é aluno, pergunte antes ao seu professor.
course-projector = Projetor
course-print = Imprimir
course-remove-pack = Remover este pacote
course-remove-pack-tip = O arquivo e o seu progresso nele são mantidos
course-your-name = Seu nome
course-teachers-pack = Pacote de um professor
course-how-to-open = Cole o link, arraste o arquivo .ron para o jogo, ou escolha o arquivo.
course-choose-file = Escolher arquivo
course-path = Ou digite o caminho
course-open-pack = Abrir pacote
practice-tab-problem = Problema
practice-tab-class = Para a turma
practice-see-result = Ver resultado
practice-close = Fechar
practice-place = Problema { $number } de { $count }
practice-level = Nível { $number }: { $name }
practice-retry = Esta é uma segunda tentativa. Os seus pontos não mudam.
practice-look-at = Olhe para a coluna { $column }, linha { $row }, no meio das células iluminadas. { $explanation }
practice-rule = Regra
practice-task = Preveja a próxima geração. Marque cada nascimento com um círculo, e cada morte com um X.
practice-to-mark = para marcá-la, ou para tirar a marca
practice-rule-is = A regra é { $rule }.
practice-one-change = Muda exatamente uma célula.
practice-wrapped = As bordas são contínuas: as células pálidas de fora são cópias do lado oposto.
practice-right = Certo! Esta é a próxima geração.
practice-new-level = Você chegou a um novo nível: { $name }.
practice-to-result = para ver como se saiu
practice-to-go-on = para continuar
practice-to-predict = para prever a partir daqui
practice-to-new-problem = para um novo problema
practice-nothing-left = Não sobra nada.
practice-still-life = Isto é uma natureza-morta: nunca vai mudar.
practice-mastery = Domínio
practice-to-rise = Acerte { $needed } de primeira para subir de nível. Até agora: { $clean }.
practice-easier = Mais fácil
practice-harder = Mais difícil
practice-skill-score = { $skill }: { $right } de { $most }
practice-mastered = Dominada
practice-teachers = Professores
practice-teachers-advice = Crie uma série para a sua turma, mostre-a num projetor e recolha os resultados.
practice-next-pupil = Próximo aluno
practice-profiles-advice = Com um perfil cada, os alunos que usam este aparelho mantêm o seu próprio progresso e tabuleiros.
practice-reset-advice = Zerar põe o domínio, os desafios resolvidos e as séries na lixeira por 30 dias. As criações e os tabuleiros ficam.
practice-reset = Zerar progresso
practice-undo-reset = Desfazer
practice-pupils = Alunos
practice-doing-set = Você está fazendo a série { $set }.
practice-leave-set = Sair da série
practice-set-code = Código da série
practice-start-set = Começar série
practice-copied-result = Resultado copiado
practice-copy-result = Copiar resultado
practice-print-result = Imprimir
practice-back = Voltar ao treino
practice-restart = Fazer de novo
practice-restart-tip = Recomeçar a série. Este resultado fica em “{ practice-tab-class }”
practice-go-to-problem = Ir a um problema
practice-problem-button = { $state ->
    [scored] Problema { $number }, pontuou
    [missed] Problema { $number }, não pontuou
   *[unanswered] Problema { $number }, sem resposta
}
practice-score = Pontos: { $score } de { $count }
practice-summary = Série { $set }. { $scoring } Dicas usadas: { $hints }.
practice-gaps = { $gaps }. Você ainda pode voltar.
practice-mistakes = Erros por regra
practice-mistake-count = { $skill }: { $count }
practice-your-sets = Suas séries
practice-back-to-set = Voltar à série { $set }
practice-standing = { $score } de { $count }
practice-standing-unfinished = { $score } de { $count }, { $left } ainda sem resposta
practice-standing-of = { $name }: { $standing }
practice-review = Rever as suas respostas
practice-retry-missed = Refazer os que errou
practice-review-right = Problema { $number }: certo
practice-review-missed = Problema { $number }: errado
practice-first-answer = Sua primeira resposta
practice-solution = A solução
builder-kept = Você guardou { $name }. Está em Mundos, em Jogar.
builder-kept-as-shown = Você guardou { $name } na geração { $generation }. Está em Mundos, em Jogar.
builder-kept-as-drawn = Você guardou { $name } como desenhou. Está em Mundos, em Jogar.
builder-load = Abrir este mundo
builder-load-tip = Pôr o que está à vista no tabuleiro de Jogar
builder-load-empty-tip = Primeiro desenhe algumas células
builder-tab-design = Criar
builder-tab-keep = Guardar
builder-tab-random = Ao acaso
builder-advice = Desenhe na grade, e avance uns passos para testar. Depois abra no tabuleiro de Jogar.
builder-cursor = Cursor
builder-stamps = Carimbos
builder-stamp = Carimbar { $name }
builder-random = Um mundo aleatório
builder-random-advice = Preenche todo o tabuleiro de Jogar. A mesma semente e a mesma porcentagem dão o mesmo mundo, em qualquer computador.
builder-percent = Vivas no início (%)
builder-seed = Semente
builder-new-seed = Nova semente
builder-load-random = Abrir mundo aleatório
builder-keep-title = Guardar esta criação
builder-replace = Substituir
builder-keep = Guardar
builder-name = Nome
builder-as-drawn = Como desenhei
builder-as-shown = Como está agora
builder-empty = Primeiro desenhe algumas células.
builder-bring-back = { $name ->
    [Drawing] Recuperar o desenho anterior
   *[other] Recuperar a versão anterior de { $name }
}
builder-open-bin = Abrir a lixeira
builder-designs = Suas criações
builder-new-name = Novo nome
builder-rename = Renomear
builder-name-taken = Outra criação já tem esse nome.
builder-edit-tip = Pôr nesta grade
builder-rename-named = Renomear { $name }
builder-delete = Excluir
builder-delete-named = Excluir { $name }
collection-title = Sua coleção
collection-tally = Você encontrou { $found } dos { $count } objetos mais comuns
collection-advice = O que cresce dos seus desenhos, preenchimentos aleatórios e caçadas fica guardado aqui. Falta encontrar os cinzentos.
collection-rare = Achados raros: { $count }
collection-more = Mais achados raros
collection-found = Achado: { $name }
collection-to-find = Falta encontrar: { $name }
