/* Writes the man page and the shell completions from the command's own table, at build time. */
#include "nqcheck.h"
#include "table.h"

#include <stdio.h>
#include <string.h>

/* Writes the text with one character replaced throughout. */
static void put_replacing(FILE *out, const char *text, char special, const char *replacement)
{
    for (; *text != '\0'; text++)
        if (*text == special)
            fputs(replacement, out);
        else
            fputc(*text, out);
}

static void put_roff(FILE *out, const char *text)
{
    put_replacing(out, text, '-', "\\-");
}

static void write_man_option(FILE *out, const struct option_entry *option)
{
    fputs(".TP\n", out);
    if (option->letter)
        fprintf(out, "\\fB\\-%c\\fR, ", option->letter);
    fputs("\\fB\\-\\-", out);
    put_roff(out, option->name);
    fprintf(out, "\\fR%s\\fI%s\\fR\n", option->value ? " " : "",
            option->value ? option->value : "");
    put_roff(out, option->help);
    if (option->choices != NULL) {
        fputs(": ", out);
        put_replacing(out, option->choices, ' ', ", ");
    }
    const char *before = "\n(";
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        if (command_takes(command, option)) {
            fprintf(out, "%s%s", before, commands[command].name);
            before = ", ";
        }
    }
    fputs(")\n", out);
    const char *in_grade = option_in(GRADE, (enum option_id)(option - options)).help;
    if (in_grade != option->help) {
        fputs(".br\nIn grade: ", out);
        put_roff(out, in_grade);
        fputc('\n', out);
    }
}

static void write_man_page(FILE *out)
{
    fputs(".TH NQCHECK 1 \"\" \"nqcheck " NQ_VERSION
          "\"\n.SH NAME\nnqcheck \\- check N\\-Queens solutions\n.SH SYNOPSIS\n",
          out);
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        fprintf(out,
                command == CHECK ? ".TP\n\\fBnqcheck\\fR [\\fB%s\\fR] "
                                 : ".TP\n\\fBnqcheck %s\\fR ",
                commands[command].name);
        put_roff(out, commands[command].arguments);
        fprintf(out, "\n%s\n", commands[command].summary);
    }
    fputs(".SH DESCRIPTION\n"
          "A board is correct if it is N x N, holds N queens, and no two share a row, a column or "
          "a diagonal.\n"
          "nqcheck finds the boards in each FILE, or in standard input, and prints YES or NO for "
          "each.\n"
          "It reads lists, text grids, spreadsheets, numbers, coordinates, FEN, and the output of "
          "SAT, SMT and ASP solvers.\n"
          ".SH GRADING\n.nf\n",
          out);
    put_roff(out, commands[GRADE].notes);
    fputs(".fi\n.SH OPTIONS\nAfter each option stand the commands that take it.\n", out);
    for (const struct option_entry *option = options; option < options + OPTION_COUNT; option++)
        write_man_option(out, option);
    fprintf(out,
            ".SH EXIT STATUS\n%s\nThe judge command exits as its protocol asks.\n"
            ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, no colour is used unless asked for.\n"
            ".TP\n.B NQCHECK_KERNEL\nForces the portable, avx2, avx512 or neon kernel.\n"
            ".SH EXAMPLES\n.nf\nnqcheck \\-\\-explain board.txt\nmy_solver | nqcheck audit\n"
            "nqcheck grade answer.py\n.fi\n"
            ".SH SEE ALSO\nThe manual in share/doc/nqcheck.\n",
            exit_statuses);
}

static void write_bash(FILE *out)
{
    fputs("# shellcheck shell=bash\n_nqcheck() {\n    local current=${COMP_WORDS[COMP_CWORD]} "
          "words=\n    COMPREPLY=()\n"
          "    case ${COMP_WORDS[COMP_CWORD - 1]} in\n",
          out);
    for (const struct option_entry *option = options; option < options + OPTION_COUNT; option++) {
        /* No command has more choices than grade. */
        const char *choices = option_in(GRADE, (enum option_id)(option - options)).choices;
        if (choices != NULL && option->letter)
            fprintf(out, "    -%c | --%s) words='%s' ;;\n", option->letter, option->name, choices);
        else if (choices != NULL)
            fprintf(out, "    --%s) words='%s' ;;\n", option->name, choices);
    }
    fputs("    esac\n    if [[ $current == -* ]]; then\n        case ${COMP_WORDS[1]} in\n", out);
    for (enum command command = COMMAND_COUNT; command-- > 0;) {
        fprintf(out, "        %s) words='", command == CHECK ? "*" : commands[command].name);
        for (const struct option_entry *option = options; option < options + OPTION_COUNT; option++)
            if (command_takes(command, option))
                fprintf(out, " --%s", option->name);
        fputs("' ;;\n", out);
    }
    fputs("        esac\n    elif ((COMP_CWORD == 1)); then\n        mapfile -t COMPREPLY < "
          "<(compgen -f -- \"$current\")\n        words='",
          out);
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        fprintf(out, " %s", commands[command].name);
    fputs("'\n    fi\n    mapfile -t -O \"${#COMPREPLY[@]}\" COMPREPLY < <(compgen -W \"$words\" "
          "-- \"$current\")\n}\n"
          "complete -o default -o filenames -F _nqcheck nqcheck\n",
          out);
}

static void write_zsh_option(FILE *out, const struct option_entry *option)
{
    const char *takes_value = option->value != NULL ? "=" : "";
    if (option->letter)
        fprintf(out, " \\\n        {-%c%s,--%s%s}'[", option->letter,
                option->value != NULL ? "+" : "", option->name, takes_value);
    else
        fprintf(out, " \\\n        '--%s%s[", option->name, takes_value);
    put_replacing(out, option->help, '\'', "'\\''");
    if (option->choices != NULL)
        fprintf(out, "]:%s:(%s)'", option->value, option->choices);
    else if (option->value != NULL)
        fprintf(out, "]:%s:%s'", option->value,
                strcmp(option->value, "FILE") == 0 ? "_files" : " ");
    else
        fputs("]'", out);
}

static void write_zsh(FILE *out)
{
    fputs("#compdef nqcheck\n\n((CURRENT == 2)) && compadd", out);
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        fprintf(out, " %s", commands[command].name);
    fputs("\ncase $words[2] in\n", out);
    for (enum command command = COMMAND_COUNT; command-- > 0;) {
        fprintf(out, "%s)\n    _arguments -s -S", command == CHECK ? "*" : commands[command].name);
        for (enum option_id option = 0; option < OPTION_COUNT; option++) {
            struct option_entry entry = option_in(command, option);
            if (command_takes(command, &entry))
                write_zsh_option(out, &entry);
        }
        fputs(" \\\n        '*:file:_files'\n    ;;\n", out);
    }
    fputs("esac\n", out);
}

static bool write_file(const char *path, void (*write)(FILE *))
{
    FILE *out = fopen(path, "w");
    if (out == NULL)
        return false;
    write(out);
    return fclose(out) == 0;
}

int main(void)
{
    if (write_file("nqcheck.1", write_man_page) && write_file("nqcheck.bash", write_bash) &&
        write_file("_nqcheck", write_zsh))
        return 0;
    perror("cannot write the manual");
    return 1;
}
