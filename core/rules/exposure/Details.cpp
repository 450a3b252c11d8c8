#include "core/rules/exposure/Details.h"

#include "core/rules/Gaps.h"
#include "core/rules/exposure/Categories.h"
#include "core/rules/exposure/EditConditions.h"

namespace propscope {
namespace {

/// The first name in an EditCondition that the engine would not find. Empty if there is none, or if that is not known.
Text unknownNameInCondition(const Overlay& overlay, const Type& owner, Text condition)
{
    // A path names a static function of another class.
    if (owner.brokenAncestor() || owner.decl->gaps.has(Gap::Members) || condition.contains("/Script/"))
        return {};
    for (const Text name : memberNamesInCondition(condition)) {
        const Property* named = owner.findProperty(name);
        const bool isFunction = overlay.version() > kLastWithoutFunctionConditions &&
                                overlay.findFunction(owner, name).presence != Presence::Absent;
        if (!(named && overlay.isReflected(*named)) && !isFunction)
            return name;
    }
    return {};
}

class DetailsRule {
public:
    DetailsRule(const Overlay& overlay, const Subject& subject, const Trace& trace)
        : m_overlay(overlay), m_subject(subject), m_trace(trace)
    {
    }

    Verdict judge(DetailsView view)
    {
        m_isInstance = view == DetailsView::Instance;
        Verdict verdict = m_subject.holder ? isComponentShown(m_subject.holder->leaf()) : Verdict::Yes;
        for (const Property* link : m_subject.path) {
            if (verdict != Verdict::No)
                verdict = both(verdict, judgeLink(*link));
        }
        return verdict;
    }

private:
    bool has(const Property& link, PropertyFlag flag) const { return m_overlay.flag(link, flag) == Presence::Found; }

    Verdict isComponentShown(const Property& pointer) const
    {
        if (pointer.owner->isBlueprint() || !isActorComponentPointer(pointer) || has(pointer, PropertyFlag::Edit))
            return Verdict::Yes;
        return m_trace.fail({Phrase("component-not-shown", "A C++ component can be edited only if its owner shows it, "
                                                           "and %1 has no Edit or Visible specifier.")},
                            macroLocation(pointer), pointer.name());
    }

    Verdict judgeLink(const Property& link)
    {
        const Location where = macroLocation(link);
        if (!m_overlay.isReflected(link))
            return m_trace.fail({Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it.")},
                                link.location(), link.name());
        if (m_overlay.flag(link, PropertyFlag::Edit) == Presence::Unknown)
            return undecidedFlag(m_trace, link, PropertyFlag::Edit);
        if (!has(link, PropertyFlag::Edit))
            return m_trace.fail(
                {link.owner->isBlueprint()
                     ? Phrase("no-edit-flag", "%1 is not an editable variable, so Details has no row for it.")
                     : Phrase("no-edit-flag", "%1 has no Edit or Visible specifier, so Details has no row for it.")},
                where, link.name());
        const Verdict category = &link == m_subject.path.front() ? isCategoryShown(link) : Verdict::Yes;
        if (category == Verdict::No)
            return category;
        if (m_overlay.metadata(link, "InlineEditConditionToggle") == Presence::Found)
            return both(category,
                        m_trace.pass({Phrase("inline-toggle", "%1 has no row of its own: it is the checkbox on "
                                                              "the rows whose EditCondition names it.")},
                                     where, link.name()));
        if (isListed(link) == Verdict::No)
            return Verdict::No;
        if (has(link, PropertyFlag::EditConst))
            return m_trace.fail(
                {&link == &m_subject.leaf()
                     ? Phrase("edit-const", "%1 has a Visible specifier, so its row is read-only.")
                     : Phrase("edit-const", "%1 has a Visible specifier, which makes all inside it read-only.")},
                where, link.name());
        m_trace.pass({m_isInstance ? Phrase("edit-flag", "%1 is marked editable on instances.")
                                   : Phrase("edit-flag", "%1 is marked editable in Class Defaults.")},
                     where, link.name());
        return both(category, meetsEditCondition(link));
    }

    Verdict isCategoryShown(const Property& link)
    {
        const Type& object = *m_subject.object;
        const bool isInBlueprint = !m_isInstance && !object.isBlueprint();
        if (object.kind() != TypeKind::Class || (isInBlueprint && showsAllCategoriesInBlueprints(object)))
            return Verdict::Yes;
        if (!m_hiding) {
            m_category = detailsCategoryOf(link);
            m_hiding = findCategoryHiding(m_overlay, object, m_category);
        }
        const CategoryHiding& hiding = *m_hiding;
        if (hiding.presence == Presence::Absent)
            return Verdict::Yes;
        if (hiding.presence == Presence::Found)
            return m_trace.fail(
                {Phrase("category-hidden", "%1 is in the category %2, and %3 lists %4 in HideCategories.")},
                hiding.type->location(), link.name(), m_category, hiding.type->name(), hiding.entry);
        if (!hiding.entry.empty())
            return m_trace.undecided(
                {Phrase("category-unknown",
                        "%1 hides categories, such as %2, and the built-in engine facts do not give "
                        "that of %3. Set an installed engine's folder.")},
                hiding.type->location(), hiding.type->name(), hiding.entry, link.name());
        return m_trace ? undecidedBecauseOf(m_trace, *hiding.type,
                                            {Phrase("whether", "whether the category of %1 is hidden"), link.name()})
                       : Verdict::Unknown;
    }

    /// The rows of the table that differ between the two panels.
    Verdict isListed(const Property& link) const
    {
        const Location where = macroLocation(link);
        if (m_isInstance && has(link, PropertyFlag::DisableEditOnInstance))
            return m_trace.fail(
                {link.owner->isBlueprint()
                     ? Phrase("hidden-on-instances", "%1 does not have Instance Editable ticked.")
                     : Phrase("hidden-on-instances", "%1 is DefaultsOnly, so a placed instance does not show it.")},
                where, link.name());
        if (m_isInstance)
            return Verdict::Yes;
        const bool isOwnVariable = link.owner == m_subject.object && link.owner->isBlueprint();
        if (!isOwnVariable && has(link, PropertyFlag::DisableEditOnTemplate))
            return m_trace.fail(
                {Phrase("hidden-on-defaults", "%1 is for instances only, so Class Defaults does not show it.")}, where,
                link.name());
        if (isPrivateTo(m_overlay, link, *m_subject.object))
            return m_trace.fail({Phrase("private-in-defaults",
                                        "%1 is private to %2, so the Class Defaults of a derived Blueprint hide it.")},
                                where, link.name(), link.owner->name());
        if (isActorComponentPointer(link))
            return m_trace.fail(
                {Phrase("component-in-defaults", "%1 points to a component, which Class Defaults leaves "
                                                 "to the Components panel.")},
                where, link.name());
        return Verdict::Yes;
    }

    Verdict meetsEditCondition(const Property& link) const
    {
        const Presence presence = m_overlay.metadata(link, "EditCondition");
        if (presence == Presence::Unknown)
            return m_trace ? undecidedBecauseOf(m_trace, *link.owner,
                                                {Phrase("whether", "whether %1 has an EditCondition"), link.name()})
                           : Verdict::Unknown;
        const Entry* entry = presence == Presence::Found ? link.decl->markup.meta("EditCondition") : nullptr;
        const Text condition = entry ? trimmed(entry->value) : Text();
        if (condition.empty() || equalsIgnoringCase(condition, "true"))
            return Verdict::Yes;
        const Location where = macroLocation(link);
        const bool hides = link.decl->markup.meta("EditConditionHides") != nullptr;
        const Phrase otherwise = hides ? Phrase("edit-condition", "hidden") : Phrase("edit-condition", "greyed out");
        if (equalsIgnoringCase(condition, "false"))
            return m_trace.fail(
                {Phrase("edit-condition", "The EditCondition of %1 is always false, so its row is %2.")}, where,
                link.name(), otherwise);
        if (const Text name = unknownNameInCondition(m_overlay, *link.owner, condition); !name.empty()) {
            m_trace.caution(
                {Phrase("edit-condition-broken", "The EditCondition names %1, which is no property of %2. A "
                                                 "broken condition leaves the row editable.")},
                where, name, link.owner->name());
            return Verdict::Yes;
        }
        return m_trace.undecided(
            {Phrase("edit-condition",
                    "The object's values decide: %1 can be edited while %2 holds, and is %3 otherwise.")},
            where, link.name(), condition, otherwise);
    }

    const Overlay& m_overlay;
    const Subject& m_subject;
    bool m_isInstance = false;
    Trace m_trace;
    /// Of the outermost link, and the same in both views.
    Text m_category;
    std::optional<CategoryHiding> m_hiding;
};

} // namespace

Verdict judgeDetails(const Overlay& overlay, const Subject& subject, DetailsView view, const Trace& trace)
{
    return DetailsRule(overlay, subject, trace).judge(view);
}

Verdicts judgeDetails(const Overlay& overlay, const Subject& subject)
{
    DetailsRule rule(overlay, subject, Trace());
    Verdicts verdicts;
    verdicts.set(Question::EditInstance, rule.judge(DetailsView::Instance));
    verdicts.set(Question::EditDefaults, rule.judge(DetailsView::Defaults));
    return verdicts;
}

bool isPrivateTo(const Overlay& overlay, const Property& property, const Type& object)
{
    constexpr Text key = "BlueprintPrivate";
    if (overlay.metadata(property, key) != Presence::Found || (property.owner == &object && object.isBlueprint()))
        return false;
    const Entry* entry = property.decl->markup.meta(key);
    return !entry || equalsIgnoringCase(entry->value, "true");
}

bool isActorComponentPointer(const Property& property)
{
    const Type* component = property.type.container <= Container::Array ? componentOf(property) : nullptr;
    return component && component->ancestorNamed("UActorComponent");
}

} // namespace propscope
