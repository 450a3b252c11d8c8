#include "core/model/facts/Construction.h"
#include "core/readers/code/Scanners.h"
#include "core/readers/code/Statements.h"

namespace propscope::code {
namespace {

bool isStartUpFunction(Text name)
{
    return isOneOf(name, {"BeginPlay", "PreInitializeComponents", "PostInitializeComponents", "OnConstruction",
                          "PostActorCreated", "PostInitProperties", "PostLoad", "OnRegister", "OnComponentCreated",
                          "InitializeComponent", "Initialize", "NativeOnInitialized", "NativePreConstruct",
                          "NativeConstruct", "NativeInitializeAnimation", "NativeBeginPlay"});
}

bool needsNoArguments(Range parameters)
{
    const Range first = cpp::takeArgument(parameters);
    return first.empty() || (first.size() == 1 && first.first->is(Kind::Void)) ||
           std::ranges::any_of(first, [](const Token& token) { return token.is('='); });
}

bool startsStatement(const Token* at)
{
    const Token& previous = at[-1].is(Kind::Arrow) ? at[-3] : at[-1];
    return previous.is(';') || previous.is('{') || previous.is('}') || previous.is(')') || previous.is(':') ||
           previous.is("else");
}

class AssignmentScan {
public:
    AssignmentScan(const Function& function, FactSink& sink)
        : m_function(function), m_sink(sink), m_isConstructor(function.name->is(function.scope))
    {
    }

    void run()
    {
        if (m_isConstructor)
            m_sink.add(*m_function.name,
                       fact::Constructor{.needsNoArguments = needsNoArguments(m_function.parameters)});
        else if (m_function.scope.empty() || !isStartUpFunction(m_function.name->text()))
            return;
        for (const Token* at = m_function.initialisers.first; at < m_function.initialisers.last; at = at->next())
            readInitialiser(at);
        Reachability reachability;
        for (const Token& token : m_function.body) {
            m_hasCertainValue = !m_isConstructor || reachability.isCertain(&token);
            if (token.isName() && !isQualified(&token))
                readName(&token);
            else if (token.isName() && (&token)[1].is('('))
                readFill(&token);
        }
    }

private:
    void readInitialiser(const Token* name)
    {
        if (!name->isName() || !name[1].opens() || name->is("Super"))
            return;
        if (name->is(m_function.scope))
            addAnyMember(*name);
        else
            m_sink.add(*name,
                       fact::Assignment{.member = name->text(), .value = m_sink.shortText(Range::inside(name + 1))});
    }

    void readName(const Token* name)
    {
        if (name->is("this")) {
            if (name[-1].is('*') && name[1].is('='))
                addAnyMember(*name);
        } else if (name[1].is('(')) {
            readCall(name);
        } else if (name[1].is('=')) {
            if (!declaresLocal(name))
                m_sink.add(*name, fact::Assignment{.member = name->text(),
                                                   .value = m_hasCertainValue ? valueText(name + 2) : Text()});
        } else if (m_isConstructor && isWrittenInPlace(name)) {
            m_sink.add(*name, fact::Assignment{.member = name->text()});
        }
    }

    void readCall(const Token* name)
    {
        if (readFill(name) || !startsStatement(name) || isHarmlessMacro(name->text()))
            return;
        if (!isOneOf(name->text(), {"if", "for", "while", "switch", "return", "catch", "sizeof"}))
            addAnyMember(*name);
    }

    /// Memzero and its like set their first argument.
    bool readFill(const Token* name)
    {
        if (!isOneOf(name->text(), {"memset", "memcpy", "Memset", "Memzero", "Memcpy", "ZeroMemory"}))
            return false;
        const Token* target = name + (name[2].is('&') ? 3 : 2);
        const bool isWholeMember = target->isName() && !target->is("this") && (target[1].is(',') || target[1].is(')'));
        if (isWholeMember)
            m_sink.add(*target, fact::Assignment{.member = target->text()});
        else
            addAnyMember(*name);
        return true;
    }

    /// `Size.X = 1`, `Slots[0] = 1`, `Size.Set(1, 2)`, `Fill(&Size)` or `for (auto& Slot : Slots)`.
    static bool isWrittenInPlace(const Token* name)
    {
        if (name[-1].is('&') && (name[-2].is('(') || name[-2].is(',')))
            return name[1].is(',') || name[1].is(')');
        if (name[-1].is(':') && name[1].is(')'))
            return name[-3].is('&');
        if (declaresLocal(name))
            return false;
        const Token* at = name + 1;
        while (at->is('[') || (at->is('.') && at[1].isName()))
            at = at->is('[') ? at->next() : at + 2;
        return at != name + 1 && (at->is('=') || (at->is('(') && startsStatement(name)));
    }

    /// In `A = B = 0` both have the value 0.
    Text valueText(const Token* first)
    {
        constexpr std::ptrdiff_t furthest = 64;
        const Token* const limit = first + std::min(furthest, m_function.body.last - first);
        const Token* at = first;
        for (; at < limit && !at->is(';') && !at->is(')'); at = at->next()) {
            if (at->is('=') && at[-1].isName())
                first = at + 1;
        }
        return at < limit ? m_sink.shortText({first, at}) : Text();
    }

    void addAnyMember(const Token& at)
    {
        if (!std::exchange(m_addedAnyMember, true))
            m_sink.add(at, fact::Assignment{.member = fact::Assignment::kAnyMember});
    }

    const Function& m_function;
    FactSink& m_sink;
    const bool m_isConstructor;
    /// Only the running code knows whether a constructor takes a branch.
    bool m_hasCertainValue = true;
    bool m_addedAnyMember = false;
};

} // namespace

void scanAssignments(const Function& function, FactSink& sink)
{
    AssignmentScan(function, sink).run();
}

} // namespace propscope::code
