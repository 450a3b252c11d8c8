#include "core/readers/header/EnumReader.h"

#include "core/readers/header/MarkupReader.h"
#include "core/readers/header/Spelling.h"

namespace propscope::header {
namespace {

std::span<const Text> keepEnumerators(Range body, Output& output)
{
    std::vector<Text>& names = output.scratch().names;
    names.clear();
    bool expectsName = true;
    for (const Token* at = body.first; at < body.last && !at->is(';'); at = at->next()) {
        const bool isMacro = at[1].is('(') || at->text().starts_with("PRAGMA_");
        if (at->is(',')) {
            expectsName = true;
        } else if (expectsName && at->isName() && !isMacro) {
            names.push_back(output.keep(at->text()));
            expectsName = false;
        }
    }
    return output.keep(names);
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
        type.enumerators = keepEnumerators(Range::inside(head.end), output);
    if (isNamespace || !keyword[1].isClassKey())
        type.traits |= TypeTrait::OldStyleEnum;
    output.types().push_back(type);
    return outer.end->isClosed() ? outer.end->next() : output.recoverFrom(outer.end);
}

} // namespace propscope::header
