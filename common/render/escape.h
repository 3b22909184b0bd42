/* Writes users' text so that it stays text. */
#ifndef NQ_RENDER_ESCAPE_H
#define NQ_RENDER_ESCAPE_H

#include "strbuf.h"

/* Control characters and bytes that are not UTF-8 become \xNN; in ASCII, the rest \uNNNN. */
void put_text(struct strbuf *out, const char *text, bool is_ascii);

/* In quotes. A byte that is not UTF-8 becomes U+FFFD. */
void put_json_string(struct strbuf *out, const char *text);

void put_xml_text(struct strbuf *out, const char *text);

#endif
