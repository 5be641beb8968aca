package pct.agents.turn;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;

class ClosingTest {
    /** A ¶ is a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            PROSE   | I wrote PLAN.md. Shall I go ahead?                              | QUESTION
            PROSE   | The plan is ready.¶Shall I proceed?¶PCT: done                   | QUESTION
            PROSE   | 方案已写好，可以开始吗？                                          | QUESTION
            PROSE   | Updated the README. Let me know what you think.                 | DONE
            NOTHING | Would you like me to implement it with Redis?                   | QUESTION
            NOTHING | It is there already. Would you like me to add paging too?       | DONE
            NOTHING | Which one?¶¶1. Redis¶2. Postgres                                | QUESTION
            NOTHING | 请确认要删除哪张表。                                              | QUESTION
            CODE    | Added search. Would you like me to add paging too?              | DONE
            CODE    | Added search. Shall I commit it?                                | DONE
            CODE    | Added search. Want me to go ahead and add paging?               | DONE
            CODE    | 已增加搜索。需要我再加上分页吗？                                  | DONE
            CODE    | Why did it fail? The index was stale. That is fixed now.        | DONE
            CODE    | I added the form. Should I store it in Redis or in Postgres?    | QUESTION
            CODE    | 表单已加好。数据要存 Redis 还是 Postgres？                        | QUESTION
            CODE    | Which key signs it?¶PCT: done                                   | DONE
            CODE    | I need the API key.¶**PCT: question**                           | QUESTION
            CODE    | The two tests contradict each other. PCT: gave up               | GAVE_UP
            ANSWER  | It uses a trie. Would you like me to change that?               | DONE
            ANSWER  | Which of the two login pages do you mean?                       | QUESTION
            """)
    void tellsAQuestionFromAnOffer(Closing.Work work, String message, Closing.Kind kind) {
        Closing closing = Closing.of(message.replace('¶', '\n'), work, Rules.defaults());

        assertThat(closing.kind()).isEqualTo(kind);
        assertThat(closing.text()).doesNotContain("PCT").startsWith(message.substring(0, 5));
    }
}
