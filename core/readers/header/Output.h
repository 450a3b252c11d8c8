#pragma once

#include "core/model/SourceFile.h"
#include "core/readers/cpp/Syntax.h"
#include "core/readers/cpp/TokenList.h"

#include <functional>

namespace propscope::header {

using cpp::Kind;
using cpp::Range;
using cpp::Token;

/// The reflected and plain members of a type that is being read.
struct Members {
    std::vector<PropertyDecl> properties;
    std::vector<PropertyDecl> plainMembers;
    std::vector<FunctionDecl> functions;
    std::vector<FunctionDecl> plainMethods;
    std::vector<MethodName> methodNames;
};

/// Lists that are filled and then copied into the pool. They last from file to file, to spare allocations.
struct Scratch {
    std::string text;
    std::vector<Entry> specifiers;
    std::vector<Entry> metadata;
    std::vector<Parameter> parameters;
    std::vector<Text> names;
    std::vector<TypeDecl> types;
    Members members;
};

struct KeptEntries {
    /// The text between the macro's parentheses. No value if it has to be read again, for its warnings.
    std::optional<Text> source;
    std::span<const Entry> specifiers;
    std::span<const Entry> metadata;
};

/// Where the parts of the header reader put what they find.
class Output {
public:
    Output(const cpp::TokenList& list, FileContents& contents, Scratch& scratch)
        : m_list(list), m_contents(contents), m_scratch(scratch)
    {
    }

    const cpp::TokenList& list() const { return m_list; }
    Scratch& scratch() { return m_scratch; }
    KeptEntries& lastEntries() { return m_lastEntries; }
    std::vector<TypeDecl>& types() { return m_scratch.types; }

    /// Keeps the whole lines of `range`, which begins a declaration. Text within them then costs nothing to keep.
    Markup keepExcerpt(Range range);
    /// Where the range lies in the last excerpt. Empty if it is not all there.
    Span spanInExcerpt(Range range) const;
    Text keep(Text text);
    Text keep(Range range) { return keep(cpp::flattened(range, m_scratch.text)); }
    template <typename T>
    std::span<const T> keep(const std::vector<T>& items)
    {
        return m_contents.pool.keep(items);
    }
    /// Its text is kept already.
    template <typename Fact>
    CodeFact& addFact(const Fact& fact)
    {
        return m_contents.addFact(m_contents.pool.keepOne(fact), kFactKind<Fact>);
    }
    /// The comment before the token, without its marks.
    Text keepComment(const Token& token);

    /// EditorOnlyData and WithEditor.
    MemberTraits traitsAt(const Token& token) const;

    std::size_t diagnosticCount() const { return m_contents.diagnostics.size(); }
    void report(Severity severity, Line line, Message message);
    void warn(const Token& token, Message message) { report(Severity::Warning, token.line(), std::move(message)); }
    /// Reports a bracket that is never closed, and returns the token at which to go on.
    const Token* recoverFrom(const Token* bracket);
    void refuseNesting(const Token& token) { m_refusal = cpp::nestingRefusal(token.line()); }
    const std::optional<Diagnostic>& refusal() const { return m_refusal; }

private:
    bool isInExcerpt(Text text) const;
    Text commentBefore(const Token& token);

    const cpp::TokenList& m_list;
    FileContents& m_contents;
    Scratch& m_scratch;
    Text m_excerptSource;
    Text m_excerpt;
    KeptEntries m_lastEntries;
    /// Spares measuring it again for each macro that it holds.
    Line m_overlongLine;
    /// Comments are asked for in order, so the search goes on from the last.
    std::size_t m_nextComment = 0;
    std::optional<Diagnostic> m_refusal;
};

inline bool Output::isInExcerpt(Text text) const
{
    const std::less_equal<const char*> inOrder;
    return !text.empty() && inOrder(m_excerptSource.data(), text.data()) &&
           inOrder(text.data() + text.size(), m_excerptSource.data() + m_excerptSource.size());
}

inline Text Output::keep(Text text)
{
    if (isInExcerpt(text))
        return {m_excerpt.data() + (text.data() - m_excerptSource.data()), text.size()};
    return m_contents.pool.keep(text);
}

} // namespace propscope::header
