#pragma once

#include "core/readers/cpp/Token.h"

/// The pieces of C++ grammar that the header reader and the code scan share.
namespace propscope::cpp {

/// Spelled like a macro: all capitals, or capitals up to an underscore as in DECLARE_DELEGATE_OneParam.
bool isSpelledLikeMacro(Text name);

inline bool looksLikeMacro(const Token& token)
{
    if (!token.is(Kind::Name))
        return false;
    // Most names have a small letter second or third, which one test finds.
    const Text name = token.wordText();
    const auto byte = [name](std::size_t index) { return name[std::min(index, name.size() - 1)]; };
    return std::max(byte(1), byte(2)) < 'a' && isSpelledLikeMacro(name);
}

inline bool isAccessLabel(const Token* at)
{
    return at->isAccess() && at[1].is(':');
}

/// No declaration runs past such a token, even if its semicolon is missing.
inline bool isBoundary(const Token* at)
{
    return at->is('}') || at->is(Kind::End) || at->kind() >= Kind::DynamicDelegate || isAccessLabel(at);
}

/// The first token that is a semicolon, an opening bracket or possibly a boundary. One look-up in place of six tests.
inline const Token* skipOrdinary(const Token* at)
{
    static constexpr auto stops = [] {
        std::array<bool, 256> table{};
        for (const char symbol : Text(";({[}"))
            table[symbol] = true;
        for (const Kind kind : {Kind::End, Kind::Public, Kind::Protected, Kind::Private})
            table[std::to_underlying(kind)] = true;
        std::fill(table.begin() + std::to_underlying(Kind::DynamicDelegate), table.end(), true);
        return table;
    }();
    while (!stops[std::to_underlying(at->kind())])
        ++at;
    return at;
}

/// The token after the `>` that closes the `<` at `at`, or the one that shows that there is none.
const Token* skipTemplateArguments(const Token* at);

/// Skips one attribute, export macro, `alignas(...)` or `MACRO(...)`. Returns `at` if there is none.
inline const Token* skipDecoration(const Token* at)
{
    if (at->is('[') && at[1].is('[') && at->isClosed())
        return at->next();
    const bool isMacro = looksLikeMacro(*at);
    if ((isMacro || (at->is(Kind::Intrinsic) && !at->is("decltype"))) && at[1].is('(') && at[1].isClosed())
        return at[1].next();
    if (isMacro && (at->wordText().ends_with("_API") || at->wordText().starts_with("FORCEINLINE_")))
        return at + 1;
    return at;
}

/// Returns what precedes the first comma outside brackets and template arguments, and leaves the rest in `list`.
Range takeArgument(Range& list);

/// What follows a function's parameters.
struct FunctionTail {
    /// A constructor's, without the colon.
    Range initialisers;
    /// The opening brace, if there is a body.
    const Token* body = nullptr;
    /// The token after the declaration or, if that is not closed, the bracket that is at fault.
    const Token* end = nullptr;
    bool isConst = false;
    bool isDefaulted = false;
};
FunctionTail readFunctionTail(const Token* at);

/// What lies between `class`, `struct`, `union`, `enum` or `namespace` and the body.
struct TypeHead {
    /// Null if the type has none.
    const Token* name = nullptr;
    /// Without the colon.
    Range bases;
    /// The opening brace if this is a definition, else the token that shows that it is not.
    const Token* end = nullptr;
};
TypeHead readTypeHead(const Token* keyword);

/// The name in one entry of a base list: `Base` of `public Space::Base<T>`. Null if there is none.
const Token* baseName(Range base);

/// The source text on one line and without comments. It is a view of the source if possible, else of `storage`.
Text flattened(Range range, std::string& storage);

/// The first token of what a reflection macro marks, or the macro itself where nothing whole follows.
inline const Token* declarationAfter(const Token* macro)
{
    const Token* after = macro[1].is('(') && macro[1].isClosed() ? macro[1].next() : macro;
    return after->isWord() && !after->isReflection() ? after : macro;
}

} // namespace propscope::cpp
