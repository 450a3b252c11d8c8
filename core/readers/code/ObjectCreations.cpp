#include "core/model/facts/Persistence.h"
#include "core/readers/code/Scanners.h"
#include "core/readers/code/Statements.h"

#include <map>
#include <set>

namespace propscope::code {
namespace {

using fact::ObjectCreation;

void addFlagsNamedIn(Range code, ObjectCreation& object, bool setting = true)
{
    for (const Token& token : code) {
        if (token.is("RF_Transient"))
            object.isTransient = setting;
        else if (token.is("RF_DuplicateTransient"))
            object.isDuplicateTransient = setting;
        else if (token.is("RF_NonPIEDuplicateTransient"))
            object.isNonPieDuplicateTransient = setting;
        else if (token.is("RF_TextExportTransient"))
            object.isTextExportTransient = setting;
    }
}

/// Follows the objects that one function makes, through its local variables, to the members that keep them.
class CreationScan {
public:
    struct Kept {
        const Token* member;
        ObjectCreation object;
    };

    explicit CreationScan(Range body)
    {
        for (const Token* at = body.first; at < body.last; ++at) {
            if (at->is('{'))
                m_blocks.push_back(at);
            else if (at->is('}') && !m_blocks.empty())
                m_blocks.pop_back();
            else if (at->isName() && !isQualified(at))
                readName(at);
        }
    }

    std::vector<Kept> kept() const
    {
        std::vector<Kept> all;
        all.reserve(m_stores.size());
        for (const auto& [member, index] : m_stores)
            all.push_back({member, m_objects[index].facts});
        return all;
    }

private:
    struct Object {
        ObjectCreation facts;
        /// How many blocks were open where it was made.
        std::size_t depth = 0;
    };

    void readName(const Token* name)
    {
        if (declaresLocal(name))
            m_locals.insert(name->text());
        if (name < m_readUntil)
            return;
        const bool isCall = (name[1].is('.') || name[1].is(Kind::Arrow)) && name[3].is('(');
        if (name[1].is('=')) {
            m_readUntil = endOfStatement(name + 2);
            assign(name, {name + 2, m_readUntil});
        } else if (isCall && isOneOf(name[2].text(), {"Add", "AddUnique", "Emplace", "Push", "Insert"})) {
            m_readUntil = name[3].partner();
            assign(name, Range::inside(name + 3));
        } else if (isCall && (name[2].is("SetFlags") || name[2].is("ClearFlags"))) {
            changeFlags(name);
        } else if (name[1].is('.') && name[2].is("ObjectFlags")) {
            m_readUntil = endOfStatement(name);
            if (!name[3].text().starts_with('&'))
                m_flagVariables[name->text()] = {name + 3, m_readUntil};
        }
    }

    void assign(const Token* name, Range value)
    {
        if (value.empty() || isOneOf(value.source(), {"nullptr", "NULL"}))
            return;
        if (name[-1].is("EObjectFlags"))
            m_flagVariables[name->text()] = value;
        const auto local = value.size() == 1 ? m_held.find(value.first->text()) : m_held.end();
        hold(name, local != m_held.end() ? local->second : add(objectOf(value)));
    }

    void hold(const Token* name, std::size_t object)
    {
        m_held[name->text()] = object;
        if (!m_locals.contains(name->text()))
            m_stores.emplace_back(name, object);
    }

    std::size_t add(const ObjectCreation& object)
    {
        m_objects.push_back({object, m_blocks.size()});
        return m_objects.size() - 1;
    }

    ObjectCreation objectOf(Range value) const
    {
        const Token* maker = std::ranges::find_if(value, [](const Token& token) {
            return token.isName() && (token.text().ends_with("NewObject") || token.text().starts_with("SpawnActor"));
        });
        if (maker == value.last)
            return {.source = ObjectCreation::Source::Other};
        ObjectCreation object{.source = maker->text().ends_with("NewObject") ? ObjectCreation::Source::NewObject
                                                                             : ObjectCreation::Source::SpawnActor};
        addFlagsNamedIn(value, object);
        for (const Token& token : value) {
            if (const auto flags = m_flagVariables.find(token.text()); flags != m_flagVariables.end())
                addFlagsNamedIn(flags->second, object);
        }
        return object;
    }

    void changeFlags(const Token* name)
    {
        const bool sets = name[2].is("SetFlags");
        const auto held = m_held.find(name->text());
        const bool isCertain =
            held != m_held.end() && m_objects[held->second].depth == m_blocks.size() && !name[-1].is(')');
        if (held == m_held.end() && sets)
            hold(name, add({.source = ObjectCreation::Source::Flagging}));
        else if (held == m_held.end())
            return;
        ObjectCreation& object = m_objects[m_held[name->text()]].facts;
        const bool wasFlagged = object.isFlagged();
        addFlagsNamedIn(Range::inside(name + 3), object, sets);
        if (!wasFlagged && object.isFlagged() && (!isCertain || object.source == ObjectCreation::Source::Other))
            object.source = ObjectCreation::Source::Flagging;
    }

    std::vector<Object> m_objects;
    std::map<Text, std::size_t> m_held;
    std::vector<std::pair<const Token*, std::size_t>> m_stores;
    std::set<Text> m_locals;
    /// Variables of type EObjectFlags and spawn parameters, with the code that sets them.
    std::map<Text, Range> m_flagVariables;
    std::vector<const Token*> m_blocks;
    const Token* m_readUntil = nullptr;
};

} // namespace

void scanObjectCreations(std::span<const Function> functions, FactSink& sink)
{
    std::set<std::pair<Text, Text>> flagged;
    const auto forEachKept = [&](bool onlyMakers, auto visit) {
        for (const Function& function : functions) {
            // What a constructor makes is made again for the loaded or copied object.
            if ((onlyMakers && !function.names.has(Kind::ObjectName)) || function.scope.empty() ||
                function.name->is(function.scope))
                continue;
            sink.enter(function.scope, function.name->text());
            for (auto [member, object] : CreationScan(function.body).kept()) {
                object.member = member->text();
                if (visit(function, object))
                    sink.add(*member, object);
            }
        }
    };
    const auto isTelling = [](const ObjectCreation& object) {
        return object.isFlagged() || object.source <= ObjectCreation::Source::SpawnActor;
    };
    forEachKept(true, [&](const Function& function, const ObjectCreation& object) {
        if (object.isFlagged())
            flagged.emplace(function.scope, object.member);
        return isTelling(object);
    });
    if (flagged.empty())
        return;
    forEachKept(false, [&](const Function& function, const ObjectCreation& object) {
        return !(function.names.has(Kind::ObjectName) && isTelling(object)) &&
               object.source != ObjectCreation::Source::Flagging && flagged.contains({function.scope, object.member});
    });
}

} // namespace propscope::code
