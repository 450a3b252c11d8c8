#include "core/readers/code/CodeUses.h"

#include "core/readers/code/CodeScan.h"
#include "core/readers/code/FactSink.h"
#include "core/readers/cpp/Lexer.h"
#include "core/readers/cpp/Syntax.h"

#include <unordered_map>

namespace propscope::code {
namespace {

/// How far back a bracket's partner is looked for, and how many members may lead to a use.
constexpr std::ptrdiff_t kLongestGroup = 128;
constexpr int kLongestReceiver = 8;

bool isSpelledLikeType(const Token& token)
{
    const Text name = token.isName() ? token.text() : Text();
    return name.size() > 2 && Text("AUFIST").contains(name[0]) && name[1] >= 'A' && name[1] <= 'Z' &&
           !cpp::isSpelledLikeMacro(name);
}

bool selectsMember(const Token& token)
{
    return token.is('.') || token.is(Kind::Arrow);
}

class MentionScan {
public:
    MentionScan(const Function& function, const std::unordered_set<Text>& names, FileUses& contents)
        : m_function(function), m_names(names), m_contents(contents)
    {
    }

    void run()
    {
        for (const Token& token : m_function.parameters)
            noteDeclaration(&token);
        for (const Range range : {m_function.initialisers, m_function.body}) {
            for (const Token& token : range) {
                if (token.is(Kind::String))
                    noteString(token);
                else if (token.isName() && !noteDeclaration(&token) && m_names.contains(token.text()))
                    noteName(&token);
            }
        }
    }

private:
    /// The bracket that `closing` pairs with. Null if there is none nearby.
    const Token* opening(const Token* closing, char open, char close) const
    {
        int depth = 0;
        for (const Token* at = closing; at > m_function.name && closing - at < kLongestGroup; --at) {
            depth += at->is(close) ? 1 : at->is(open) ? -1 : 0;
            if (depth == 0)
                return at;
        }
        return nullptr;
    }

    /// The class in `Cast<AFoo>` or `TArray<TObjectPtr<AFoo>>`, given the last `>`.
    Text innermostArgument(const Token* closing) const
    {
        while (closing > m_function.name && (closing->is('>') || closing->is('*') || closing->is(Kind::Const)))
            --closing;
        return isSpelledLikeType(*closing) ? closing->text() : Text();
    }

    /// Recognises `Type Name`, `Type* Name = ...` and the like.
    bool noteDeclaration(const Token* name)
    {
        static constexpr Text statements[] = {"return", "else", "case", "new", "delete", "goto", "throw", "do"};
        if (!name->isName() || name[1].isWord() || name[1].is(Kind::Scope) || selectsMember(name[1]))
            return false;
        const Token* type = name - 1;
        while (type > m_function.name && (type->is('*') || type->is('&') || type->is(Kind::Const)))
            --type;
        Text typeName;
        if (type->is('>')) {
            const Token* open = opening(type, '<', '>');
            if (!open || !isSpelledLikeType(open[-1]))
                return false;
            typeName = innermostArgument(type);
        } else if (type->is("auto")) {
            const bool isCast = name[1].is('=') && name[2].isName() && name[3].is('<');
            typeName = isCast && isSpelledLikeType(name[4]) ? name[4].text() : Text();
        } else if (isSpelledLikeType(*type) || (type == name - 1 && type->isName() && !cpp::looksLikeMacro(*type) &&
                                                std::ranges::find(statements, type->text()) == std::end(statements))) {
            typeName = type->text();
        } else {
            return false;
        }
        m_locals[name->text()] = typeName;
        return true;
    }

    Text classNamed(const Token& name) const
    {
        return name.is("ThisClass") || name.is("Super") || name.is("this") ? m_function.scope : name.text();
    }

    /// Follows `A.B()->C[0].` back from its last token. Gives the type at its start, or nothing if that is unknown.
    Text readReceiver(const Token* at, std::vector<Text>& steps) const
    {
        for (int step = 0; step < kLongestReceiver; ++step) {
            while (at && (at->is(']') || at->is(')'))) {
                const Token* open = at->is(']') ? opening(at, '[', ']') : opening(at, '(', ')');
                at = open ? open - 1 : nullptr;
            }
            if (!at || !at->isName())
                return at && at->is('>') ? innermostArgument(at) : Text();
            const bool continues = selectsMember(at[-1]);
            if (const auto local = m_locals.find(at->text()); !continues && local != m_locals.end())
                return local->second;
            // A smart pointer's Get() leads to the same type.
            if (!at->is("this") && !(continues && at->is("Get")))
                steps.insert(steps.begin(), at->text());
            if (!continues)
                return at[-1].is(Kind::Scope) ? classNamed(at[-2]) : m_function.scope;
            at -= 2;
        }
        return {};
    }

    void noteName(const Token* name)
    {
        const bool followsClassInMacro = name[-1].is(',') && name[-3].is('(') && cpp::looksLikeMacro(name[-4]) &&
                                         (isSpelledLikeType(name[-2]) || name[-2].is("ThisClass"));
        const bool isInitialised = name < m_function.initialisers.last && (name[1].is('(') || name[1].is('{'));
        if (selectsMember(name[-1])) {
            std::vector<Text> steps;
            const Text owner = readReceiver(name - 2, steps);
            add(*name, name->text(), owner).receiver = m_contents.pool.keep(joined(steps, "."));
        } else if (name[-1].is(Kind::Scope) || followsClassInMacro) {
            if (const Text owner = name[-2].isName() ? classNamed(name[-2]) : Text(); !owner.empty())
                add(*name, name->text(), owner);
        } else if (!m_function.scope.empty() && (isInitialised || !m_locals.contains(name->text()))) {
            add(*name, name->text(), m_function.scope);
        }
    }

    /// A name in quotes breaks without a word from the compiler.
    void noteString(const Token& literal)
    {
        const Text text = literal.text();
        const Text name = text.size() > 2 ? text.substr(1, text.size() - 2) : Text();
        if (!m_function.scope.empty() && m_names.contains(name))
            add(literal, name, m_function.scope);
    }

    Use& add(const Token& at, Text member, Text owner)
    {
        Pool& pool = m_contents.pool;
        if (m_place.empty()) {
            const Text name = m_function.name->isName() ? m_function.name->text() : "operator";
            m_place = m_function.scope.empty() ? pool.keep(name) : pool.keep(concat(m_function.scope, "::", name));
        }
        return m_contents.uses.emplace_back(Use{.kind = UseKind::Code,
                                                .countsOnlyIfFound = true,
                                                .line = at.line(),
                                                .owner = pool.keep(owner),
                                                .member = pool.keep(member),
                                                .place = m_place});
    }

    const Function& m_function;
    const std::unordered_set<Text>& m_names;
    FileUses& m_contents;
    Text m_place;
    /// Parameters and local variables, with their types where those are known.
    std::unordered_map<Text, Text> m_locals;
};

} // namespace
} // namespace propscope::code

namespace propscope {

FileUses readCodeUses(Text text, EngineVersion version, const std::unordered_set<Text>& names)
{
    FileUses contents;
    cpp::TokenList list;
    cpp::tokenise(text, cpp::Reading::AllBranches, version, list);
    if (list.refusal) {
        contents.diagnostics.push_back(*list.refusal);
        return contents;
    }
    for (const code::Function& function : code::functionsIn(list))
        code::MentionScan(function, names, contents).run();
    return contents;
}

} // namespace propscope
