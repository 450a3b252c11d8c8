#pragma once

#include "core/model/SourceFile.h"
#include "core/readers/cpp/Syntax.h"
#include "core/readers/cpp/TokenList.h"

namespace propscope::code {

using cpp::Kind;
using cpp::Range;
using cpp::Token;

/// Which of the kinds that the lexer picks out occur somewhere.
class SoughtKinds {
public:
    void add(Kind kind) { m_bits |= bitOf(kind); }
    bool has(Kind kind) const { return (m_bits & bitOf(kind)) != 0; }

private:
    static unsigned bitOf(Kind kind)
    {
        return 1U << (std::to_underlying(kind) - std::to_underlying(Kind::BindDelegates));
    }

    unsigned m_bits = 0;
};

/// A function with a body or `= default`.
struct Function {
    /// The class that it belongs to, if any.
    Text scope;
    const Token* name = nullptr;
    Range parameters;
    Range initialisers;
    Range body;
    /// Those in the body.
    SoughtKinds names;
};

/// Adds facts to a file's contents, each with the class and function that are being scanned.
class FactSink final : FactFields {
public:
    FactSink(const cpp::TokenList& list, FileContents& contents) : m_list(list), m_contents(contents) {}

    /// The views are copied only when a fact needs them.
    void enter(Text scope, Text function = {})
    {
        m_scope.source = scope;
        m_function.source = function;
    }

    /// Copies the fact's text into the file's pool.
    template <typename Fact>
    CodeFact& add(const Token& at, Fact fact)
    {
        fact.fields(*this);
        return place(m_contents.addFact(m_contents.pool.keepOne(fact), kFactKind<Fact>), at);
    }
    bool isEditorOnly(const Token& token) const { return m_list.guardsAt(token).has(cpp::Guard::EditorBuild); }
    const Token* firstToken() const { return m_list.first(); }
    std::span<const CodeFact* const> facts() const { return m_contents.facts; }
    /// The text of `range` on one line if it is short, else nothing. Valid until the next call.
    Text shortText(Range range);
    /// The token's source line, or the part of a very long line that is near it.
    Text lineText(const Token& token) const;

private:
    struct SharedName {
        Text source;
        Text kept;
    };
    Text keep(SharedName& name);
    CodeFact& place(CodeFact& fact, const Token& at);
    void text(Text, Text& value) override { value = m_contents.pool.keep(value); }

    const cpp::TokenList& m_list;
    FileContents& m_contents;
    SharedName m_scope;
    SharedName m_function;
    std::string m_storage;
};

/// Whether `at` names a member of another object or scope. `this->` does not count.
inline bool isQualified(const Token* at)
{
    return at[-1].is('.') || at[-1].is(Kind::Scope) || (at[-1].is(Kind::Arrow) && !at[-2].is("this"));
}

/// Logging, assertions and profiling, which neither assign nor register anything.
bool isHarmlessMacro(Text name);

} // namespace propscope::code
