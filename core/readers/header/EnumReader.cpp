#include "core/readers/header/EnumReader.h"

#include "core/model/facts/Enumerators.h"
#include "core/readers/header/MarkupReader.h"
#include "core/readers/header/Spelling.h"

namespace propscope::header {
namespace {

/// `0`, `0x00` or `0u` that is an enumerator's whole value.
bool isZeroValue(const Token* value)
{
    const Text text = value->text();
    const bool isWhole = value[1].is(',') || value[1].is('}') || value[1].isName();
    return isWhole && text.starts_with('0') &&
           text.find_first_not_of("0uUlL", text.find_first_of("xXbB") == 1 ? 2 : 1) == Text::npos;
}

void readEnumerators(Range body, TypeDecl& type, Output& output)
{
    std::vector<Text>& names = output.scratch().names;
    names.clear();
    Text zero;
    bool expectsName = true;
    for (const Token* at = body.first; at < body.last && !at->is(';'); at = at->next()) {
        const bool isMacro = at[1].is('(') || at->text().starts_with("PRAGMA_");
        if (at->is(',')) {
            expectsName = true;
        } else if (expectsName && at->isName() && !isMacro) {
            names.push_back(output.keep(at->text()));
            expectsName = false;
            if (names.size() == 1)
                zero = names.front();
        } else if (at->is('=') && !names.empty() && (names.size() == 1 || zero.empty())) {
            zero = isZeroValue(at + 1) ? names.back() : Text();
        }
    }
    type.enumerators = output.keep(names);
    if (!zero.empty()) {
        CodeFact& found = output.addFact(fact::ZeroEnumerator{.name = zero});
        found.scope = type.name;
        found.line = type.line;
    }
}

} // namespace

const Token* readEnum(const Token* macro, Output& output)
{
    const Token* keyword = macro[1].next();
    while (keyword->is(';') || cpp::skipDecoration(keyword) != keyword)
        keyword = std::max(keyword + 1, cpp::skipDecoration(keyword));
    const bool isNamespace = keyword->is(Kind::Namespace);
    const cpp::TypeHead outer = isNamespace || keyword->is(Kind::Enum) ? cpp::readTypeHead(keyword) : cpp::TypeHead();
    if (!outer.name || !outer.end->is('{')) {
        output.warn(*macro,
                    Phrase("incomplete-enum", "This UENUM was left out: no named enum with a body follows it."));
        return keyword;
    }
    const Token* inner = isNamespace ? std::find_if(outer.end, outer.end->partner(),
                                                    [](const Token& token) { return token.is(Kind::Enum); })
                                     : keyword;
    const cpp::TypeHead head = isNamespace && inner->is(Kind::Enum) ? cpp::readTypeHead(inner) : outer;
    TypeDecl type{.comment = output.keepComment(*macro),
                  .markup = readMarkup(macro, macro[1].next(), output),
                  .line = outer.name->line(),
                  .kind = TypeKind::Enum};
    type.name = output.keep(outer.name->text());
    type.parent = keepType(head.bases, output);
    if (head.end->is('{'))
        readEnumerators(Range::inside(head.end), type, output);
    if (isNamespace || !keyword[1].isClassKey())
        type.traits |= TypeTrait::OldStyleEnum;
    output.types().push_back(type);
    return outer.end->isClosed() ? outer.end->next() : output.recoverFrom(outer.end);
}

} // namespace propscope::header
