package pct.taskfiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pct.taskfiles.Planned.plan;
import static pct.taskfiles.Planned.written;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file that names another project sends no task to the current one unasked. */
class NamedProjectsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            md  ! ---¶title: Plan¶project: web¶---¶- [ ] fix a                        ! web=fix a
            md  ! ---¶repos:¶  - api¶  - "web"¶---¶- fix a                            ! api=fix a; web=fix a
            md  ! +++¶repository = "acme/api"¶+++¶- [ ] fix a                         ! api=fix a
            md  ! ^---¶repo: web¶---¶## api¶- [ ] fix a¶## Testing¶- [ ] fix b^       ! api=fix a; web=fix b
            txt ! ---¶project: web¶---¶fix a¶fix b                                    ! web=fix a; web=fix b
            md  ! ^# Plan¶Repository: web¶## Phase 1¶- [ ] fix a^                     ! web=fix a
            md  ! 项目：商城¶¶- 增加搜索¶- 修复登录                                       ! 商城=增加搜索; 商城=修复登录
            md  ! > **Date**: today | **Repo**: [web](https://x.org/web)¶¶- [ ] fix a ! web=fix a
            md  ! - Project: `web`¶- fix a                                            ! web=fix a
            md  ! Repo: api¶- [ ] fix a¶¶Repo: web¶- [ ] fix b                        ! api=fix a; web=fix b
            md  ! ^## Login¶Repo: api¶- [ ] fix a¶## web¶- [ ] fix b^                 ! api=fix a; web=fix b
            md  ! Project: web¶¶The types are in the api repo.¶¶- [ ] fix a           ! web=fix a
            md  ! - [ ] fix a¶  - Repo: web¶- [ ] fix b                               ! web=fix a¶- Repo: web; here=fix b
            md  ! ^## Task 1: fix a¶**Repo:** web^                                    ! web=fix a¶**Repo:** web
            md  ! - [ ] fix a [web]¶- [ ] fix b (repo: api)                           ! web=fix a [web]; api=fix b (repo: api)
            txt ! fix a [api, web]                                                    ! api=fix a [api, web]; web=fix a [api, web]
            txt ! Repository: web¶fix a¶fix b                                         ! web=fix a; web=fix b
            csv ! Repository: web¶task,status¶fix a,todo                              ! web=fix a
            csv ! Service,Task¶Web,fix a¶ledger,fix b¶mail,fix c                      ! web=fix a; ledger?=fix b; mail?=fix c
            md  ! | App | Task |¶|-|-|¶| `api`, `web` | fix a |                       ! api=fix a; web=fix a
            md  ! | Repo | Task |¶|-|-|¶| [web](https://x.org/a,b) | fix a |          ! web=fix a
            """)
    void aPlainlyNamedProjectIsUsed(String ending, String text, String tasks) {
        assertThat(written(plan("tasks." + ending, text))).isEqualTo(tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            md  ! ---¶project: ghost¶---¶- [ ] fix a                       ! 4 ! 2
            md  ! Repository: wbe¶¶- [ ] fix a                             ! 3 ! 1
            md  ! Project: Customer Portal (web)¶¶- [ ] fix a              ! 3 ! 1
            md  ! This plan is for the `web` repository.¶¶- [ ] fix a      ! 3 ! 1
            md  ! All of these tasks belong to web.¶¶- fix a               ! 3 ! 1
            md  ! 以下任务都在商城项目里做。¶¶- [ ] 增加搜索                    ! 3 ! 1
            md  ! | Key | Value |¶|-|-|¶| Repo | web |¶¶- [ ] fix a        ! 5 ! 3
            md  ! - [ ] fix a¶¶Repository: web                             ! 1 ! 3
            md  ! Repos:¶- api¶- web¶¶- [ ] fix a                          ! 5 ! 1
            md  ! ^## Overview¶Repository: web¶## Tasks¶- [ ] fix a^       ! 4 ! 2
            md  ! ^# One¶Repo: web¶- [ ] fix a¶# Two¶- [ ] fix b^          ! 5 ! 2
            md  ! - [ ] fix a (web)                                        ! 1 ! 1
            md  ! - [ ] fix a [wbe]                                        ! 1 ! 1
            md  ! - [ ] fix a @web                                         ! 1 ! 1
            txt ! 增加搜索（商城）                                            ! 1 ! 1
            txt ! ^# Repo: web¶fix a^                                      ! 2 ! 1
            txt ! Tasks for the web repo¶¶- fix a                          ! 3 ! 1
            csv ! task,notes¶fix a,do it in the web repo                   ! 2 ! 2
            md  ! ^## api¶- [ ] fix a¶## Testing¶- [ ] fix b^              ! 4 ! 3
            md  ! ^## Odds and ends¶- fix a¶## Web¶- fix b^                ! 2 ! 1
            md  ! ^## api¶- [x] fix a¶## Misc¶### Bugs¶- [ ] fix b^        ! 5 ! 3
            md  ! ^## Phase 1¶### api¶- [ ] fix a¶## Phase 2¶- [ ] fix b^  ! 5 ! 4
            md  ! - api¶  - [ ] fix a¶- Testing¶  - [ ] fix b              ! 4 ! 3
            txt ! ^## Testing¶fix a¶## api¶fix b^                          ! 2 ! 1
            """)
    void aDoubtIsRefusedUntilTheCallerNamesAProject(String ending, String text, int task, int cause) {
        TaskFiles usual = Planned.FILES;
        TaskFiles told = new TaskFiles(
                usual.rules(), usual.projects(), usual.folders(), usual.agents(), Optional.of("007"), usual.options());

        assertThatThrownBy(() -> plan("tasks." + ending, text))
                .hasMessageContainingAll(
                        "line " + task + ": this task names no project", "` on line " + cause, "--project");
        assertThat(written(told.plan("tasks." + ending, text.replace('¶', '\n'))))
                .contains("007=");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            md  ! ^## api¶Repo: web¶- [ ] fix a^                  ! line 3: this task names no project
            md  ! ^## api¶- [ ] fix a (web)^                      ! line 2: this task names no project
            csv ! Area,Task¶Web,fix a¶login,fix b¶cart,fix c      ! line 1: the column `Area` holds names of projects
            """)
    void twoPossibleProjectsAreRefused(String ending, String text, String complaint) {
        assertThatThrownBy(() -> plan("tasks." + ending, text)).hasMessageContaining(complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            Project: Customer Portal¶¶- [ ] fix a
            Repository: https://example.org/acme/Here.git¶¶- [ ] fix a
            Coverage:¶- repository: 57%¶¶- [ ] fix a
            Do it as in the web repo. The api is slow.¶¶- [ ] fix a
            ```¶project: web¶```¶- [ ] fix a
            - [ ] fix a (API) and call `load(web)`, see [web](https://x.org)
            - [ ] add a model¶  - project: string
            ^## API¶It has two routes.¶## Tasks¶- [ ] fix a^
            ^## Backlog¶Repo: web¶- [ ] fix b¶## Now¶- [ ] fix a^
            """)
    void otherMentionsLeaveTheTaskWhereItIs(String text) {
        assertThat(written(plan("plan.md", text))).startsWith("here=").doesNotContain("; ");
    }
}
