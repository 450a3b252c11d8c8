#include "core/readers/code/CodeScan.h"

#include "core/model/facts/Construction.h"
#include "core/model/facts/Names.h"
#include "core/model/facts/Suppression.h"
#include "core/model/facts/Targeting.h"
#include "core/readers/code/EventBinding.h"
#include "core/readers/code/LiteralWrites.h"
#include "core/readers/code/Scanners.h"

namespace propscope::code {
namespace {

/// The `;` or `{` that ends the statement's head, or a token that no statement runs past.
const Token* endOfStatementHead(const Token* at)
{
    for (;; at = at->next()) {
        at = cpp::skipOrdinary(at);
        if (at->is(';') || at->is('{') || cpp::isBoundary(at))
            return at;
    }
}

/// The class in `FBox::Name` or `TBox<T>::Name`. Empty if the name is not qualified.
Text qualifierOf(const Token* name, const Token* first)
{
    const Token* at = name[-1].is('~') ? name - 2 : name - 1;
    if (at <= first || !at->is(Kind::Scope))
        return {};
    --at;
    for (int depth = 0; at > first && (depth > 0 || at->is('>')); --at)
        depth += at->is('>') ? 1 : at->is('<') ? -1 : 0;
    return at->isName() ? at->text() : Text();
}

/// The parenthesis that opens the parameters. The last candidate wins, since macros without a semicolon may precede.
const Token* findParameters(Range head, Text scope)
{
    const Token* found = nullptr;
    bool isOperator = false;
    for (const Token* at = head.first; at < head.last; at = at->next()) {
        isOperator |= at->is(Kind::Operator);
        if ((at->is(':') && found) || (at->is('=') && !isOperator && (found || at[-1].isName()) &&
                                       !at[-2].isClassKey() && !at[-2].is(Kind::Modifier)))
            break;
        if (!at->is('(') || at == head.first || !(at[-1].isName() || isOperator))
            continue;
        if (!found || !cpp::looksLikeMacro(at[-1]) || at[-1].is(scope) || at[-2].is(Kind::Scope))
            found = at;
    }
    return found;
}

/// The name that a macro for a delegate that is not dynamic declares. Null for any other macro.
const Token* plainDelegateName(const Token* macro)
{
    const Text name = macro->text();
    const bool isEvent = name.starts_with("DECLARE_EVENT");
    if (!isEvent && !name.starts_with("DECLARE_DELEGATE") && !name.starts_with("DECLARE_MULTICAST_DELEGATE") &&
        !name.starts_with("DECLARE_TS_MULTICAST_DELEGATE"))
        return nullptr;
    Range arguments = macro[1].is('(') ? Range::inside(macro + 1) : Range();
    if (isEvent || name.contains("_RetVal"))
        cpp::takeArgument(arguments);
    const Range declared = cpp::takeArgument(arguments);
    return declared.size() == 1 && declared.first->isName() ? declared.first : nullptr;
}

/// Counts the `#if` blocks around tokens, which must be asked about in order.
class IfDepth {
public:
    explicit IfDepth(Text text) : m_text(text) {}

    int at(const Token& token)
    {
        const Text before = m_text.substr(0, static_cast<std::size_t>(token.begin() - m_text.data()));
        while ((m_next = before.find('#', m_next)) != Text::npos) {
            const Text lead = before.substr(0, m_next++);
            const std::size_t previous = lead.find_last_not_of(" \t");
            if (previous != Text::npos && lead[previous] != '\n' && lead[previous] != '\r')
                continue;
            const Text directive = before.substr(std::min(before.find_first_not_of(" \t", m_next), before.size()));
            m_depth += directive.starts_with("if") ? 1 : directive.starts_with("endif") && m_depth > 0 ? -1 : 0;
        }
        m_next = before.size();
        return m_depth;
    }

private:
    Text m_text;
    std::size_t m_next = 0;
    int m_depth = 0;
};

/// Walks the statements of the file, its namespaces and its classes. Bodies are looked into only for a reason.
class Outline {
public:
    Outline(const cpp::TokenList& list, FileContents& contents)
        : m_list(list), m_sink(list, contents), m_ifDepth(list.text), m_isHeader(contents.format == Format::Header)
    {
    }

    void scanStatements()
    {
        for (const Token* at = m_list.first(); !at->is(Kind::End);) {
            m_sink.enter(scope());
            at = std::max(at + 1, readStatement(at));
            if (m_nextSought < m_list.sought.size())
                scanSoughtNames(at, {scope()});
            at += at->is(';') ? 1 : 0;
        }
        if (!m_functions && !m_withBodies.empty())
            scanFile(m_withBodies, m_sink);
    }

    /// They are then listed instead of scanned.
    void collectFunctionsIn(std::vector<Function>& functions) { m_functions = &functions; }

    void scanSuppressions()
    {
        m_sink.enter({});
        for (const cpp::Suppression& suppression : m_list.suppressions) {
            Text rest = trimmed(suppression.request);
            const Token& following = m_list.tokens[suppression.token];
            if (trimmed(takeUntil(rest, '(')) != "ignore")
                continue;
            for (const Text id : listItems(takeUntil(rest, ')'))) {
                m_sink.add(following, fact::Suppression{.checkId = id}).line =
                    suppression.line.known() ? suppression.line : following.line();
            }
        }
    }

private:
    Text scope() const { return m_scopes.empty() ? Text() : m_scopes.back(); }

    const Token* readStatement(const Token* first)
    {
        if (first->is('}') && !m_scopes.empty())
            m_scopes.pop_back();
        if (first->isReflection() || first->is(Kind::DynamicDelegate)) {
            m_isReflected = first->kind() >= Kind::UEnum;
            return first[1].is('(') && first[1].isClosed() ? first[1].next() : first + 1;
        }
        if (first->is('}') || first->is(';') || first->is(':') || cpp::isAccessLabel(first))
            return first + 1;
        if (const Token* after = skipMacroStatement(first); after != first) {
            if (const Token* name = m_isHeader ? plainDelegateName(first) : nullptr)
                addDeclaration(*name, fact::Alias{.delegateMacro = first->text()});
            return after;
        }
        const Range head{first, endOfStatementHead(first)};
        const Token* end = readDeclaration(head);
        m_isReflected = false;
        return end;
    }

    const Token* skipMacroStatement(const Token* at) const
    {
        if (!cpp::looksLikeMacro(*at) || at->is(scope()) || at[1].is(Kind::Scope))
            return at;
        if (at[1].is('('))
            return at[1].next()->is('{') ? at : at[1].next();
        return at[1].line() != at->line() ? at + 1 : at;
    }

    const Token* readDeclaration(Range head)
    {
        if (head.last->is('{')) {
            if (const Token* next = readScope(head))
                return next;
        } else if (head.first->is(Kind::Using) || head.first->is(Kind::Typedef) || head.first->is(Kind::Template)) {
            readAlias(head);
            return head.last;
        }
        if (head.last->is('{') || head.back().is(Kind::Default)) {
            if (const Token* parameters = findParameters(head, scope()))
                return std::max(head.last, readFunction(head.first, parameters));
        }
        if (!head.back().is(')') && !head.back().is(Kind::Const) && !head.back().is("override"))
            scanCompilerVariables(declaredType(head), m_sink);
        return head.last->is('{') ? head.last->next() : head.last;
    }

    /// Leaves out the variable's name and value, which are most of a declaration.
    static Range declaredType(Range head)
    {
        const auto endsName = [](const Token& token) { return token.is('=') || token.is('('); };
        return {head.first, std::ranges::find_if(head, endsName) - 1};
    }

    /// Null if the brace after `head` opens neither a type nor a namespace.
    const Token* readScope(Range head)
    {
        const Token* keyword = head.first;
        if (keyword->is("extern") && keyword[1].is(Kind::String) && head.size() == 2)
            return enterScope({}, head.last);
        if (keyword->is(Kind::Template))
            keyword = cpp::skipTemplateArguments(keyword + 1);
        else if (keyword->is(Kind::Typedef) || keyword->is(Kind::Modifier) || keyword->is(Kind::Static))
            ++keyword;
        if (!keyword->isClassKey() && !keyword->is(Kind::Namespace))
            return nullptr;
        const cpp::TypeHead type = cpp::readTypeHead(keyword);
        if (type.end != head.last)
            return nullptr;
        if (keyword->is(Kind::Namespace))
            return m_isReflected ? head.last->next() : enterScope({}, head.last);
        if (type.name && type.name->is("TStructOpsTypeTraits"))
            return readStructTraits(type);
        if (m_isHeader && type.name && !m_isReflected && !head.last->partner()->is(Kind::GeneratedBody)) {
            Range bases = type.bases;
            const Token* base = cpp::baseName(cpp::takeArgument(bases));
            addDeclaration(*type.name, fact::PlainType{.firstBase = base ? base->text() : Text()});
        }
        return keyword->is(Kind::Enum) ? head.last->next()
                                       : enterScope(type.name ? type.name->text() : Text(), head.last);
    }

    void addDeclaration(const Token& name, auto declared)
    {
        const bool isInNamespace = !m_scopes.empty() && scope().empty();
        m_sink.enter(m_ifDepth.at(name) > 0 ? "#if" : isInNamespace ? "namespace" : scope());
        declared.name = name.text();
        m_sink.add(name, declared);
    }

    const Token* enterScope(Text name, const Token* brace)
    {
        m_scopes.push_back(name);
        return brace + 1;
    }

    const Token* readStructTraits(const cpp::TypeHead& type)
    {
        const Token* argumentsEnd = cpp::skipTemplateArguments(type.name + 1);
        if (const Token* name = type.name[1].is('<') ? cpp::baseName({type.name + 2, argumentsEnd}) : nullptr) {
            m_sink.enter(name->text());
            for (const Token* at = type.end; at < type.end->partner(); ++at) {
                if (at->text().starts_with("With") && at[1].is('=') && (at[2].is("true") || at[2].text() == "1"))
                    m_sink.add(*at, fact::StructTrait{.name = at->text()});
            }
        }
        return type.end->next();
    }

    void readAlias(Range head)
    {
        const Token* at = head.first->is(Kind::Template) ? cpp::skipTemplateArguments(head.first + 1) : head.first;
        const Token* name = nullptr;
        if (at->is(Kind::Using) && (at[2].is('=') || cpp::looksLikeMacro(at[2])))
            name = at + 1;
        else if (at->is(Kind::Typedef))
            name = &head.back();
        if (m_isHeader && name && name->isName())
            addDeclaration(*name, fact::Alias{});
    }

    const Token* readFunction(const Token* first, const Token* parameters)
    {
        const cpp::FunctionTail tail = cpp::readFunctionTail(parameters->next());
        const Token* name = parameters - 1;
        const Text qualifier = qualifierOf(name, first);
        const Range body = tail.body ? Range::inside(tail.body) : Range();
        const Function function{qualifier.empty() ? scope() : qualifier,
                                name,
                                Range::inside(parameters),
                                tail.initialisers,
                                body,
                                soughtKindsIn(body)};
        const Token* end = tail.body ? tail.body->next() : tail.end;
        m_sink.enter(function.scope, name->isName() ? name->text() : "operator");
        if (m_functions)
            m_functions->push_back(function);
        else if (!name[-1].is('~') && (tail.body || tail.isDefaulted))
            scanFunction(function, m_sink);
        scanSoughtNames(end, function);
        if (tail.body && name->isName())
            m_withBodies.push_back(function);
        return end;
    }

    /// `range` must not begin before the names that are still to be dealt with.
    SoughtKinds soughtKindsIn(Range range) const
    {
        SoughtKinds kinds;
        for (const std::size_t index : std::span(m_list.sought).subspan(m_nextSought)) {
            const Token* name = &m_list.tokens[index];
            if (range.empty() || name >= range.last)
                break;
            if (name >= range.first)
                kinds.add(name->kind());
        }
        return kinds;
    }

    /// Deals with the names that the lexer picked out, up to `end`.
    void scanSoughtNames(const Token* end, const Function& function)
    {
        bool namesCompilers = false;
        bool namesTargeting = false;
        for (; m_nextSought < m_list.sought.size(); ++m_nextSought) {
            const Token* name = &m_list.tokens[m_list.sought[m_nextSought]];
            if (name >= end)
                break;
            namesCompilers |= name->is(Kind::GetCompilers);
            namesTargeting |= name->is(Kind::TargetingName);
            if (name->is(Kind::TargetingName))
                m_sink.add(*name, fact::TargetingUse{.name = name->text(), .lineText = m_sink.lineText(*name)});
            else if (name->is(Kind::NetworkName) && function.body.first && name >= function.body.first)
                scanNetworkName(name, function, m_sink);
            else if ((name->is(Kind::BindDelegates) || name->is(Kind::UnbindDelegates)) && name != function.name)
                scanBindingCall(name, function.scope, m_sink);
        }
        if (namesCompilers) {
            scanCompilerVariables(function.body, m_sink);
            scanCompilerRegistrations(function.body, m_sink);
        }
        if (namesTargeting)
            scanLiteralWrites(function.body, m_sink);
    }

    const cpp::TokenList& m_list;
    FactSink m_sink;
    IfDepth m_ifDepth;
    const bool m_isHeader;
    /// A namespace has no name here.
    std::vector<Text> m_scopes;
    std::vector<Function>* m_functions = nullptr;
    std::vector<Function> m_withBodies;
    std::size_t m_nextSought = 0;
    /// The statement follows a UCLASS or like macro.
    bool m_isReflected = false;
};

} // namespace

std::vector<Function> functionsIn(const cpp::TokenList& list)
{
    std::vector<Function> functions;
    FileContents unused{.format = Format::Code};
    Outline outline(list, unused);
    outline.collectFunctionsIn(functions);
    outline.scanStatements();
    return functions;
}

void scanCode(const cpp::TokenList& list, FileContents& contents)
{
    Outline outline(list, contents);
    outline.scanStatements();
    outline.scanSuppressions();
}

} // namespace propscope::code
