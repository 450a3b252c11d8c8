#include "core/rules/replication/Lifetime.h"

#include "core/model/IniIndex.h"

namespace propscope {
namespace {

using State = Lifetime::State;
using Form = fact::Registration::Form;

constexpr Text kSuperCall = "Super::GetLifetimeReplicatedProps(OutLifetimeProps);";

/// An edit of a list names the property that it registers, or none if it adds the Super call.
bool supposes(const Overlay& overlay, const Type& type, const Property* registered)
{
    return std::ranges::any_of(overlay.edits(), [&](const Edit& edit) {
        return edit.name == kListFunction && edit.kind != Edit::Kind::AddMember && edit.type == &type &&
               edit.property == registered;
    });
}

class LifetimeWalk {
public:
    LifetimeWalk(const Overlay& overlay, const Property& property)
        : m_overlay(overlay), m_index(overlay.project().derived<NetworkIndex>()), m_property(property)
    {
    }

    Lifetime from(const Type& object)
    {
        const bool isVariable = m_property.owner->isBlueprint();
        for (const Type* type = &object; type;) {
            if (supposes(m_overlay, *type, &m_property))
                return decided(State::Registered, *type, m_property.location());
            if (type->isStock)
                return decidedByEngine(*type);
            const auto& list = m_index.of(*type).list;
            if (const auto found = list ? readList(*type, *list) : readWithoutList(*type))
                return *found;
            if (type == m_property.owner && !isVariable)
                return unregistered(State::Omitted, *type, list ? list->location() : m_property.location());
            const Type* next = list ? inheritedList(*type, *list) : type->parent;
            if (!next && type->parentMissing && (!list || !(*list)->inherits.empty()))
                return decided(State::Unread, *type, type->location());
            if (list && (!next || (!isVariable && !next->ancestorNamed(m_property.owner->name()))))
                return unregistered(State::CutOff, *type, list->location());
            type = next;
        }
        return decided(State::Unread, object, object.location());
    }

private:
    const Type* inheritedList(const Type& type, const Located<fact::ReplicationList>& list) const
    {
        if (supposes(m_overlay, type, nullptr))
            return type.parent;
        if (list->inherits.empty())
            return nullptr;
        const Type* named = type.parent ? type.parent->ancestorNamed(list->inherits) : nullptr;
        return named ? named : type.parent;
    }

    std::optional<Lifetime> readWithoutList(const Type& type)
    {
        if (type.isBlueprint())
            return {};
        // UnrealHeaderTool declares the override for a class with a replicated property, so the header proves nothing.
        const bool mayBeElsewhere = &type == m_property.owner && !m_index.sourceFileOf(type);
        if (type.format() != Format::Header || mayBeElsewhere || type.declaresMethod(kListFunction))
            return decided(State::Unread, type, type.location());
        return {};
    }

    std::optional<Lifetime> readList(const Type& type, const Located<fact::ReplicationList>& list)
    {
        const auto& entries = m_index.of(type).entries;
        if (const auto all = entries.find(fact::Registration::kAllProperties); all != entries.end()) {
            for (const auto& entry : all->second) {
                if (covers(entry) && !entries.contains(m_property.name()))
                    return decided(entry->form == Form::Unread ? State::Unfollowed : State::Disabled, type,
                                   entry.location());
            }
        }
        if (const auto named = entries.find(m_property.name()); named != entries.end()) {
            for (const auto& entry : std::views::reverse(named->second)) {
                if (const auto found = readEntry(type, entry))
                    return found;
            }
        }
        if (list->addsBlueprintVariables && m_property.owner->isBlueprint())
            return decided(State::RegisteredByEngine, type, list.location());
        if ((list->isOpaque || isDamaged(*list.file)) && !m_unfollowed)
            m_unfollowed = {State::Unfollowed, &type, {list.file, list->isOpaque ? list->opaqueLine : list->line}};
        return {};
    }

    bool covers(const Located<fact::Registration>& entry) const
    {
        const Type* named = m_overlay.project().findType(entry->className, entry.file);
        return named == m_property.owner ||
               (named && entry->form != Form::Disables && named->ancestorNamed(m_property.owner->name()));
    }

    /// The last word on the condition and the notify counts, and a change leaves the rest to the earlier entry.
    std::optional<Lifetime> readEntry(const Type& type, const Located<fact::Registration>& entry)
    {
        if (entry->form == Form::Unread)
            return decided(State::Unfollowed, type, entry.location());
        if (entry->form != Form::Adds && entry->form != Form::Changes)
            return m_changed ? m_changed : decided(State::Disabled, type, entry.location());
        if (!m_changed)
            m_changed = {State::Registered, &type, entry.location(), {}, entry->condition};
        m_changed->notifiesAlways |= entry->notifiesAlways;
        if (entry->isPushBased && !m_changed->pushed)
            m_changed->pushed = entry;
        return entry->form == Form::Adds ? m_changed : std::nullopt;
    }

    Lifetime decidedByEngine(const Type& stock) const
    {
        const bool hasList =
            !m_property.owner->isBlueprint() || stock.ancestorNamed("AActor") || stock.ancestorNamed("UActorComponent");
        if (hasList)
            return decided(State::RegisteredByEngine, stock, m_property.location());
        return stock.name() == "UObject" ? unregistered(State::NoBlueprintList, stock, m_property.location())
                                         : decided(State::Unread, stock, stock.location());
    }

    Lifetime unregistered(State state, const Type& type, Location place) const
    {
        return m_changed ? *m_changed : m_unfollowed.value_or(Lifetime{state, &type, place});
    }

    Lifetime decided(State state, const Type& type, Location place) const
    {
        if (m_changed && state != State::Unfollowed)
            return *m_changed;
        const Entry* chosen = m_property.decl->markup.meta("ReplicationCondition");
        return {.state = state,
                .type = &type,
                .place = place,
                .condition = chosen && m_property.owner->isBlueprint() ? chosen->value : Text()};
    }

    const Overlay& m_overlay;
    const NetworkIndex& m_index;
    const Property& m_property;
    /// The entry of the most derived class that has one.
    std::optional<Lifetime> m_changed;
    /// Code on the way that may register it.
    std::optional<Lifetime> m_unfollowed;
};

std::string registrationOf(const Property& property)
{
    return concat("DOREPLIFETIME(", property.owner->name(), ", ", property.name(), ");");
}

} // namespace

Lifetime lifetimeOf(const Overlay& overlay, const Type& object, const Property& property)
{
    return LifetimeWalk(overlay, property).from(object);
}

AutoRegistration autoRegistrationOf(const Overlay& overlay)
{
    if (overlay.version() < kFirstWithAutoRegistration)
        return {};
    const LinkedIniLine* line =
        overlay.project().ini().consoleVariable(ConsoleVariable::AutoRegisterReplicatedProperties);
    return line ? AutoRegistration{isSwitchedOn((*line)->value), line->location()} : AutoRegistration{true};
}

bool isFastArray(const Property& property)
{
    const ValueType& value = property.type.value;
    return value.kind == ValueKind::Struct && value.target && value.target->ancestorNamed("FFastArraySerializer");
}

std::vector<Edit> registeringEdits(const Overlay& overlay, const Lifetime& lifetime, const Property& property)
{
    constexpr Text header = "Net/UnrealNetwork.h";
    const Type& type = *lifetime.type;
    const NetworkIndex& index = overlay.project().derived<NetworkIndex>();
    const auto& list = index.of(type).list;
    const std::string name(kListFunction);
    if (list && !(*list)->takesMacros)
        return {};
    if (lifetime.state == State::CutOff && (*list)->inherits.empty())
        return {{Edit::Kind::AddStatement, name, nullptr, &type, std::string(kSuperCall), list->location()}};
    // Code that we cannot follow does not register a property that is not replicated yet.
    const bool isNew =
        lifetime.state == State::Unfollowed && &type == property.owner && !property.flags.has(PropertyFlag::Net);
    if (list && (lifetime.state == State::Omitted || isNew))
        return {{Edit::Kind::AddStatement, name, &property, &type, registrationOf(property), list->location(),
                 std::string(header)}};
    const SourceFile* source = index.sourceFileOf(type);
    if (lifetime.state != State::Omitted || !source)
        return {};
    // UnrealHeaderTool declares the override for a class that has a replicated property.
    const std::string definition =
        concat("void ", type.name(), "::", name, "(TArray<FLifetimeProperty>& OutLifetimeProps) const\n{\n\t",
               kSuperCall, "\n\t", registrationOf(property), "\n}");
    return {{Edit::Kind::AddDefinition, name, &property, &type, definition, {source}, std::string(header)}};
}

} // namespace propscope
