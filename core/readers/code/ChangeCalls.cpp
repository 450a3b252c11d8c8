#include "core/model/facts/Change.h"
#include "core/readers/code/Scanners.h"

namespace propscope::code {
namespace {

constexpr int kDeepestChangeBlock = 24;
constexpr std::size_t kMostChangeCalls = 64;
constexpr std::size_t kLongestChangeGuard = 4096;
constexpr std::ptrdiff_t kDeclarationSearchTokens = 50'000;

/// These serve the editor's undo, saving and outliner, or pass the event on.
bool isBookkeeping(Text method)
{
    static constexpr Text names[] = {"Modify",
                                     "OnConstruction",
                                     "PostEditChangeProperty",
                                     "PostEditChangeChainProperty",
                                     "MarkPackageDirty",
                                     "PostEditChange",
                                     "PostEditMove",
                                     "PreEditChange",
                                     "SetActorLabel",
                                     "SetFolderPath",
                                     "SetIsTemporarilyHiddenInEditor",
                                     "SaveConfig",
                                     "RerunConstructionScripts",
                                     "TryUpdateDefaultConfigFile"};
    return std::ranges::find(names, method) != std::end(names);
}

bool isKeywordValue(Text name)
{
    return name == "this" || name == "true" || name == "false" || name == "nullptr" || name == "NULL";
}

class ChangeCallScan {
public:
    ChangeCallScan(const Function& function, FactSink& sink)
        : m_sink(sink), m_end(function.body.last), m_isConstruction(function.name->is("OnConstruction")),
          m_isOutsideClass(function.name[-1].is(Kind::Scope)),
          m_event(function.parameters.empty() ? Text() : function.parameters.back().text())
    {
    }

    void scanBlock(Range block, const std::string& guard, int depth)
    {
        for (const Token* at = block.first; at < block.last;)
            at = std::max(at + 1, scanStatement(at, guard, depth));
    }

private:
    const Token* scanStatement(const Token* first, const std::string& guard, int depth)
    {
        if (first >= m_end || depth > kDeepestChangeBlock || guard.size() > kLongestChangeGuard)
            return m_end;
        if (first->is('{')) {
            scanBlock(Range::inside(first), guard, depth + 1);
            return first->next();
        }
        if (first->is("if"))
            return scanBranches(first, guard, depth);
        if ((first->is("for") || first->is("while")) && first[1].is('('))
            return scanStatement(first[1].next(), guard + namesIn(Range::inside(first + 1)), depth + 1);
        const Token* last = first;
        while (last < m_end && !last->is(';') && !last->is('{'))
            last = last->next();
        if (last < m_end && last->is(';') && last > first) {
            if (last[-1].is(')'))
                addCall({first, last}, guard);
            if (m_isConstruction)
                addAssignment({first, last}, guard);
        }
        return last < m_end ? last->next() : m_end;
    }

    const Token* scanBranches(const Token* at, const std::string& guard, int depth)
    {
        while (at < m_end && at->is("if") && at[1].is('(')) {
            at = scanStatement(at[1].next(), guard + namesIn(Range::inside(at + 1)), depth + 1);
            if (at >= m_end || !at->is("else"))
                return at;
            ++at;
        }
        return scanStatement(at, guard + "else ", depth + 1);
    }

    /// Leaves out those of a mere test that the event names a property.
    std::string namesIn(Range condition) const
    {
        std::string names;
        for (const Token& token : condition) {
            const Text text = token.text();
            if (token.is(Kind::String) && text.size() > 2)
                names += concat(text.substr(1, text.size() - 2), " ");
            else if (token.isName() && !cpp::looksLikeMacro(token) && !isKeywordValue(text) && text != m_event &&
                     text != "Property" && text != "MemberProperty")
                names += concat(text, " ");
        }
        return names;
    }

    void addCall(Range statement, Text guard)
    {
        if (statement.first->is("this") && statement.first[1].is(Kind::Arrow))
            statement.first += 2;
        const Token* at = statement.first;
        while (at->isName() && !at->is("Super") && (at[1].is(Kind::Arrow) || at[1].is('.') || at[1].is(Kind::Scope)))
            at += 2;
        if (!at->isName() || !at[1].is('(') || at[1].next() != statement.last || cpp::looksLikeMacro(*at) ||
            isHarmlessMacro(at->text()) || isBookkeeping(at->text()) || m_count >= kMostChangeCalls)
            return;
        const bool isMethod = at == statement.first && !isDeclaredInFile(*at);
        add(statement, isMethod ? at->text() : Text(), variablesIn(statement), guard);
    }

    /// One that only corrects a variable, as a clamp does, shows nothing.
    void addAssignment(Range statement, Text guard)
    {
        const Token* sign = statement.first;
        while (sign < statement.last && !sign->is('='))
            sign = sign->next();
        if (sign >= statement.last || m_count >= kMostChangeCalls)
            return;
        std::vector<Text> read = variablesIn({sign + 1, statement.last});
        if (sign == statement.first + 1)
            std::erase(read, statement.first->text());
        if (!read.empty())
            add(statement, {}, read, guard);
    }

    /// A function or a lambda of the source file, which a setter in the header cannot call.
    bool isDeclaredInFile(const Token& name) const
    {
        const Token* first = &name - std::min(&name - m_sink.firstToken(), kDeclarationSearchTokens);
        return m_isOutsideClass && std::any_of(first, &name, [&](const Token& token) {
                   const Token& before = (&token)[-1];
                   return (before.is("void") || before.is("bool") || before.is("auto")) && token.text() == name.text();
               });
    }

    static std::vector<Text> variablesIn(Range code)
    {
        std::vector<Text> variables;
        for (const Token& token : code) {
            const Token* name = &token;
            if (name->isName() && (name == code.first || !isQualified(name)) && !name[1].is('(') &&
                !name[1].is(Kind::Scope) && !isKeywordValue(name->text()))
                variables.push_back(name->text());
        }
        return variables;
    }

    void add(Range statement, Text method, const std::vector<Text>& variables, Text guard)
    {
        const std::string operands = joined(variables, " ");
        const Text call = m_sink.shortText(statement);
        if (call.empty())
            return;
        ++m_count;
        m_sink.add(*statement.first, fact::ChangeCall{{}, call, method, operands, trimmed(guard)});
    }

    FactSink& m_sink;
    const Token* m_end;
    bool m_isConstruction;
    bool m_isOutsideClass;
    /// The name of the function's last parameter.
    Text m_event;
    std::size_t m_count = 0;
};

} // namespace

void scanChangeCalls(const Function& function, FactSink& sink)
{
    if (function.scope.empty())
        return;
    const Token& name = *function.name;
    if (name.is("PostEditChangeProperty") || name.is("PostEditChangeChainProperty") || name.is("OnConstruction"))
        ChangeCallScan(function, sink).scanBlock(function.body, {}, 0);
    else if (sink.isEditorOnly(name))
        sink.add(name, fact::EditorMethod{});
}

} // namespace propscope::code
