#include "core/model/facts/Persistence.h"
#include "core/readers/code/Scanners.h"
#include "core/readers/code/Statements.h"

#include <map>
#include <set>

namespace propscope::code {
namespace {

class SerializeScan {
public:
    using Use = fact::SerializedName::Use;

    SerializeScan(const Function& function, Text archive) : m_function(function), m_archive(archive) {}

    void run(FactSink& sink)
    {
        Reachability reachability;
        for (const Token* at = m_function.body.first; at < m_function.body.last; ++at) {
            const bool isCertain = reachability.isCertain(at);
            if (at->is(';') || at->is('{') || at->is('}'))
                m_inChain = false;
            else if (at->isName())
                readName(at, isCertain ? Use::AlwaysArchived : Use::SometimesArchived);
        }
        sink.add(*m_function.name, m_body);
        for (const auto& [name, strongest] : m_names) {
            if (!m_locals.contains(name))
                sink.add(*strongest.first, fact::SerializedName{.member = name, .use = strongest.second});
        }
    }

private:
    void readName(const Token* name, Use archived)
    {
        if (name->is(m_archive)) {
            m_inChain |= name[1].text().starts_with('<');
        } else if (name->is("this")) {
            m_body.handsOver |= m_inChain && name[-1].is('*');
        } else if (name[1].is('(')) {
            readCall(name);
        } else if (isLocal(name)) {
            m_locals.insert(name->text());
        } else if (!isQualified(name) && !name[1].is(Kind::Scope) && !name[1].isWord() && !name->is("else") &&
                   !name->is("return")) {
            auto& strongest = m_names.try_emplace(name->text(), name, Use::Named).first->second;
            if (const Use use = useOf(name, archived); use > strongest.second)
                strongest = {name, use};
        }
    }

    /// Not `&Member` or `A * Member`, which declaresLocal would take for declarations.
    static bool isLocal(const Token* name)
    {
        return declaresLocal(name) && (name[-1].isWord() || (name[1].is('=') && name[-2].isWord()));
    }

    Use useOf(const Token* name, Use archived) const
    {
        const Token* before = name[-1].is(Kind::Arrow) ? name - 3 : name - 1;
        const bool isOperand = m_inChain && before->text().ends_with('<');
        if (isOperand && (name[1].is(';') || name[1].text().starts_with('<')))
            return archived;
        if (name[1].is('.') && name[2].text().ends_with("Serialize") && name[3].is('(') && name[4].is(m_archive))
            return archived;
        return m_inChain ? Use::SometimesArchived : Use::Named;
    }

    void readCall(const Token* name)
    {
        if (name->is("Serialize") && name[-1].is(Kind::Scope)) {
            m_body.callsParent = true;
            return;
        }
        if (isOneOf(name->text(), {"if", "while", "for", "switch", "return"}) || isHarmlessMacro(name->text()))
            return;
        bool passesArchive = false;
        bool passesObject = !isQualified(name);
        for (const Token* at = name + 2; at < name[1].partner(); at = at->next()) {
            passesArchive |= at->is(m_archive) && !at[1].is('.');
            passesObject |= at->is("this") && !at[1].is(Kind::Arrow);
        }
        m_body.handsOver |= passesArchive && passesObject;
        m_body.callsParent |=
            passesArchive && name->text().starts_with("Serialize") && name->text().ends_with("Properties");
        m_inChain |= passesArchive;
    }

    const Function& m_function;
    const Text m_archive;
    fact::SerializeBody m_body;
    std::map<Text, std::pair<const Token*, Use>> m_names;
    std::set<Text> m_locals;
    /// The statement has given something to the archive.
    bool m_inChain = false;
};

} // namespace

void scanSerialize(const Function& function, FactSink& sink)
{
    if (!function.name->is("Serialize") || function.scope.empty() || function.parameters.size() < 2)
        return;
    const Token& type = *function.parameters.first;
    if (type.is("FArchive") || type.text().starts_with("FStructuredArchive") ||
        (type.isClassKey() && (&type)[1].is("FArchive")))
        SerializeScan(function, function.parameters.back().text()).run(sink);
}

} // namespace propscope::code
