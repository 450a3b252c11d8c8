#include "core/model/facts/Replication.h"

#include "core/readers/code/Scanners.h"
#include "core/readers/code/Statements.h"

#include <map>

namespace propscope::code {
namespace {

using fact::Registration;

bool isRegistrationMacro(Text name)
{
    return (name.starts_with("DOREPLIFETIME") && !name.contains("_ACTIVE_OVERRIDE")) ||
           name.starts_with("DISABLE_REP") || name.starts_with("RESET_REPLIFETIME") ||
           name.starts_with("DISABLE_ALL_CLASS_REPLICATED_PROPERTIES");
}

/// The parameter `TArray<FLifetimeProperty>& OutLifetimeProps`. Null if there is none.
const Token* findListParameter(Range parameters)
{
    for (const Token* at = parameters.first; at < parameters.last; ++at) {
        if (at[1].is('>') && at->is("FLifetimeProperty") && at[2].is('&') && at[3].isName())
            return at + 3;
    }
    return nullptr;
}

/// Takes in the values of FDoRepLifetimeParams that `code` spells out. Anything else makes the result Unread.
void readSettings(Range code, Registration& settings)
{
    for (const Token* at = code.first; at < code.last; ++at) {
        const Text word = at->text();
        if (word.starts_with("COND_"))
            settings.condition = word == "COND_None" ? Text() : word;
        else if (word.starts_with("REPNOTIFY_"))
            settings.notifiesAlways = word == "REPNOTIFY_Always";
        else if (word == "true" || word == "false")
            settings.isPushBased = word == "true";
        else if (at->is('?') ||
                 (at->isName() && !at[1].is(Kind::Scope) && !at[-1].is('.') && word != "FDoRepLifetimeParams"))
            settings.form = Registration::Form::Unread;
    }
}

class ListScan {
public:
    ListScan(const Function& function, const Token* list, FactSink& sink)
        : m_function(function), m_list(list), m_sink(sink)
    {
    }

    fact::ReplicationList run()
    {
        m_found.takesMacros = m_list && m_list->is("OutLifetimeProps");
        Reachability reachability;
        for (const Token* at = m_function.body.first; at < m_function.body.last; ++at) {
            m_isCertain = reachability.isCertain(at);
            if (at->isName())
                at = readName(at);
        }
        return m_found;
    }

private:
    /// Returns the last token that it has dealt with.
    const Token* readName(const Token* name)
    {
        const bool isCall = name[1].is('(');
        if (isCall && isRegistrationMacro(name->text())) {
            readRegistration(name);
        } else if (isCall && name->is("GetLifetimeReplicatedProps") && name[-1].is(Kind::Scope)) {
            m_found.inherits = name[-2].text();
        } else if (isCall && name->is("GetLifetimeBlueprintReplicationList")) {
            m_found.addsBlueprintVariables = true;
        } else {
            // A macro reaches the list without naming it.
            const bool isMacro =
                cpp::looksLikeMacro(*name) && (isCall || (name[-1].is(';') && !name[1].is(Kind::Scope)));
            if ((m_list && name->is(m_list->text())) || (isMacro && !isHarmlessMacro(name->text())))
                giveUpAt(*name);
            return readParameters(name);
        }
        return name[1].partner();
    }

    const Token* readParameters(const Token* name)
    {
        if (name[-1].is("FDoRepLifetimeParams")) {
            const Token* end = endOfStatement(name);
            m_parameters[name->text()] = settingsOf({name + (name[1].is('=') ? 2 : 1), end});
            return end - 1;
        }
        const auto known = m_parameters.find(name->text());
        if (known == m_parameters.end() || !name[1].is('.') || !name[3].is('=') ||
            !isOneOf(name[2].text(), {"Condition", "RepNotifyCondition", "bIsPushBased"}))
            return name;
        const Token* end = endOfStatement(name);
        readSettings({name + 4, end}, known->second);
        if (!m_isCertain)
            known->second.form = Registration::Form::Unread;
        return end - 1;
    }

    Registration settingsOf(Range code) const
    {
        if (const auto known = m_parameters.find(code.source()); known != m_parameters.end())
            return known->second;
        Registration settings;
        readSettings(code, settings);
        return settings;
    }

    void readRegistration(const Token* macro)
    {
        using enum Registration::Form;
        Range arguments = Range::inside(macro + 1);
        const Token* owner = cpp::baseName(cpp::takeArgument(arguments));
        const Range second = cpp::takeArgument(arguments);
        const bool coversAll = macro->text().starts_with("DISABLE_ALL");
        if (!owner || (!coversAll && second.size() != 1)) {
            giveUpAt(*macro);
            return;
        }
        Registration entry = settingsOf(arguments);
        entry.property = coversAll ? Registration::kAllProperties : second.source();
        entry.className = owner->is("ThisClass") ? m_function.scope : owner->text();
        if (!m_isCertain)
            entry.form = Unread;
        else if (macro->text().starts_with("DISABLE"))
            entry.form = coversAll && second.source().ends_with("IncludeSuper") ? DisablesInherited : Disables;
        else if (entry.form == Adds && (macro->text().starts_with("RESET") || macro->text().contains("_CHANGE_")))
            entry.form = Changes;
        m_sink.add(*macro, entry);
    }

    void giveUpAt(const Token& token)
    {
        if (!std::exchange(m_found.isOpaque, true))
            m_found.opaqueLine = token.line();
    }

    const Function& m_function;
    const Token* m_list;
    FactSink& m_sink;
    fact::ReplicationList m_found;
    /// The variables of type FDoRepLifetimeParams, as they stand.
    std::map<Text, Registration> m_parameters;
    bool m_isCertain = true;
};

} // namespace

void scanReplication(const Function& function, FactSink& sink)
{
    const bool isOverride = function.name->is("GetLifetimeReplicatedProps");
    const Token* list = findListParameter(function.parameters);
    if (!isOverride && !list)
        return;
    const fact::ReplicationList found = ListScan(function, list, sink).run();
    if (isOverride)
        sink.add(*function.name, found);
}

} // namespace propscope::code
