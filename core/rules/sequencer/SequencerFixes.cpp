#include "core/rules/sequencer/SequencerFixes.h"

#include "core/link/Specifiers.h"
#include "core/model/TypeIndex.h"
#include "core/rules/exposure/BlueprintVisibility.h"
#include "core/rules/fixes/FixOffer.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Reach.h"
#include "core/rules/sequencer/Refresh.h"
#include "core/rules/sequencer/Routes.h"

namespace propscope {
namespace {

bool isEditableByHand(const Property& property)
{
    return property.flags.has(PropertyFlag::Edit) && !property.flags.has(PropertyFlag::EditConst);
}

/// An object track's keys come from an asset picker or, for actors, from the sequence's bindings.
bool canBePickedInKeys(const Property& property, const Type& object)
{
    static constexpr Text assets[] = {"UTexture",       "UMaterialInterface", "UStaticMesh",
                                      "USkeletalMesh",  "USoundBase",         "UAnimationAsset",
                                      "UFXSystemAsset", "UCurveBase",         "UDataAsset"};
    const ValueType& value = property.type.value;
    if (value.kind != ValueKind::Object)
        return true;
    if (property.flags.hasAny({PropertyFlag::InstancedReference, PropertyFlag::ContainsInstancedReference}))
        return false;
    const auto isA = [&value](Text base) { return value.target->ancestorNamed(base) != nullptr; };
    if (!value.target)
        return true;
    if (isA("AActor"))
        return bindingKindOf(object) != BindingKind::Widget;
    // Every Blueprint variable has the Edit flag, so there only Instance Editable says that a person picks the object.
    const bool isPicked = isEditableByHand(property) &&
                          !(property.owner->isBlueprint() && property.flags.has(PropertyFlag::DisableEditOnInstance));
    return !isA("UMaterialInstanceDynamic") && (isPicked || std::ranges::any_of(assets, isA));
}

class SequencerFixer {
public:
    SequencerFixer(const Overlay& overlay, const Subject& subject, Explanation& explanation)
        : m_overlay(overlay), m_subject(subject), m_property(subject.leaf()), m_explanation(explanation),
          m_setterName(conventionalSetterName(m_property)),
          m_setter(overlay.findFunction(*subject.object, m_setterName)),
          m_held(throughHolder(overlay.project(), subject).value_or(subject)), m_refresh(findRefresh(overlay, m_held))
    {
    }

    void offerRoutes()
    {
        if (hasSetterForSomethingElse())
            return;
        // Where the class needs a call to show the change, only a setter gives a moving picture.
        const bool setterFirst = m_refresh || findPlainMethod(*m_subject.object, m_setterName);
        if (setterFirst)
            offerSetter();
        offerInterp();
        if (!setterFirst)
            offerSetter();
    }

    void offerOnlyRefresh()
    {
        if (m_refresh && m_setter.presence == Presence::Absent && mayAddSetter())
            offer({newSetter()}, setterRemark(), Phrase("fix", "To make the change show, %1."));
    }

private:
    bool hasSetterForSomethingElse() const
    {
        if (!m_setter.function || m_overlay.nativeSetter(m_property) == Presence::Found)
            return false;
        const bool misfits =
            setterFit(m_overlay.project(), m_property, *m_setter.type, *m_setter.function) == SetterFit::WrongType;
        if (!misfits && !sharesNameWithAnother())
            return false;
        Trace(m_explanation.steps)
            .caution({Phrase("setter-in-the-way", "Playback would hand the value to %1::%2, which was written for "
                                                  "something else. Rename it or %3 first.")},
                     {m_setter.type->file, m_setter.function->line}, m_setter.type->name(), m_setter.function->name,
                     m_property.name());
        return true;
    }

    /// A member's setter goes by the member's name alone.
    bool sharesNameWithAnother() const
    {
        return m_subject.path.size() > 1 && m_subject.object->findProperty(m_property.name());
    }

    bool mayAddSetter() const
    {
        const auto isOpen = [](const Property* link) { return link->decl->access == Access::Public; };
        return canHaveSetter(m_subject) && !sharesNameWithAnother() &&
               std::all_of(m_subject.path.begin() + 1, m_subject.path.end(), isOpen) &&
               (m_subject.path.size() == 1 || !findPlainMethod(*m_subject.object, m_setterName));
    }

    /// Lift whatever blocks every route. Those that a fix does not need are dropped when it is verified.
    std::vector<Edit> unblockingEdits() const
    {
        std::vector<Edit> edits;
        for (const Property* link : m_subject.path) {
            if (!link->reflected)
                edits.push_back({Edit::Kind::Reflect, {}, link});
            for (const char* key : {"DeprecatedProperty", "SequencerHideProperty"}) {
                if (link->decl->markup.meta(key))
                    edits.push_back({Edit::Kind::RemoveMetadata, key, link});
            }
        }
        if (m_overlay.hidesFunction(*m_subject.object, m_setterName).presence == Presence::Found) {
            for (const Type* owner = m_subject.object; owner && owner->isFromProject(); owner = owner->parent)
                edits.push_back({Edit::Kind::UnhideFunction, m_setterName, nullptr, owner});
        }
        return edits;
    }

    void offer(std::vector<Edit> route, const Message& remark, std::optional<Phrase> wording = {})
    {
        std::vector<Edit> edits = unblockingEdits();
        edits.insert(edits.end(), route.begin(), route.end());
        std::vector<Fix>& fixes = m_explanation.fixes;
        const std::size_t count = fixes.size();
        offerFix(m_overlay, m_subject, {Question::Sequencer, Verdict::Yes, wording}, std::move(edits), fixes);
        if (fixes.size() > count && !remark.empty())
            fixes.back().message = {Phrase("fix", "%1 %2"), fixes.back().message, remark};
    }

    void offerInterp()
    {
        if (m_overlay.flags(m_property).has(PropertyFlag::Interp)) {
            offer({}, interpRemark());
        } else if (auto edits = editsForBlueprintVisibility(m_property, m_overlay.version())) {
            edits->insert(edits->begin(), {Edit::Kind::AddSpecifier, "Interp", &m_property});
            offer(std::move(*edits), interpRemark());
        }
    }

    Message interpRemark() const
    {
        if (m_setter.presence == Presence::Found || m_overlay.nativeSetter(m_property) == Presence::Found)
            return {};
        if (m_refresh && m_held.object != m_subject.object)
            return {Phrase("fix-remark", "That only moves the number: nothing is refreshed, since playback does not "
                                         "call %1. Select %2 to see how that could be called."),
                    joined(m_refresh->calls, ", "), m_held.name()};
        if (m_refresh && m_refresh->trigger == "OnConstruction")
            return {Phrase("fix-remark",
                           "That only moves the number: nothing is refreshed, since playback does not call %1, "
                           "unless a Blueprint subclass has Run Construction Script in Sequencer ticked."),
                    joined(m_refresh->calls, ", ")};
        if (m_refresh)
            return {Phrase("fix-remark",
                           "That only moves the number: nothing is refreshed, since playback does not call %1."),
                    joined(m_refresh->calls, ", ")};
        if (m_subject.object->isBlueprint() && bindingKindOf(*m_subject.object) == BindingKind::Actor)
            return Phrase("fix-remark",
                          "Playback then only writes the value, and nothing is refreshed. If the "
                          "Construction Script applies it, also tick Run Construction Script in Sequencer "
                          "in Class Settings.");
        return Phrase("fix-remark", "Playback then only writes the value, and nothing is refreshed: that is enough if "
                                    "it is read on every frame.");
    }

    void offerSetter()
    {
        if (!mayAddSetter())
            return;
        std::vector<Edit> edits;
        const PropertyFlags flags = m_overlay.flags(m_property);
        const bool isOnInstances = flags.has(PropertyFlag::Edit) && !flags.has(PropertyFlag::DisableEditOnInstance);
        if (!isOnInstances && !flags.has(PropertyFlag::Interp)) {
            for (const Entry& specifier : m_overlay.specifiers(m_property)) {
                if (isEditSpecifier(specifier.key))
                    edits.push_back({Edit::Kind::RemoveSpecifier, std::string(specifier.key), &m_property});
            }
            edits.push_back({Edit::Kind::AddSpecifier,
                             flags.has(PropertyFlag::EditConst) ? "VisibleAnywhere" : "EditAnywhere", &m_property});
        }
        if (m_setter.presence != Presence::Found)
            edits.push_back(newSetter());
        else if (m_setter.deprecated == Presence::Found)
            edits.push_back({Edit::Kind::UndeprecateFunction, m_setterName, nullptr, m_setter.type});
        offer(std::move(edits), m_setter.presence == Presence::Found ? Message() : setterRemark());
    }

    Edit newSetter() const
    {
        Edit edit = setterEdit(m_subject);
        if (findPlainMethod(*m_subject.object, m_setterName))
            return edit;
        // What it calls may be private to the class that calls it now.
        if (m_refresh && m_refresh->owner->ancestorNamed(m_subject.path.front()->owner->name()))
            edit.type = m_refresh->owner;
        edit.value = concat(m_subject.pathName(), " = %1;\n",
                            m_refresh ? joined(m_refresh->body, "\n")
                                      : "// Apply the new value here, unless it is read on every frame.");
        return edit;
    }

    Message setterRemark() const
    {
        if (findPlainMethod(*m_subject.object, m_setterName))
            return {};
        if (m_refresh && m_refresh->isComplete && m_refresh->isPartlyEditorOnly)
            return {Phrase("fix-remark", "It calls %1, as %2 does, so that the change shows in the editor. A packaged "
                                         "game lacks the code under WITH_EDITOR."),
                    joined(m_refresh->calls, ", "), m_refresh->trigger};
        if (m_refresh)
            return {m_refresh->isComplete
                        ? Phrase("fix-remark", "It calls %1, as %2 does, so that the change shows.")
                        : Phrase("fix-remark", "Nothing is refreshed until you fill in the marked place: %2 calls %1."),
                    joined(m_refresh->calls, ", "), m_refresh->trigger};
        if (setterEdit(m_subject).type->isBlueprint())
            return Phrase("fix-remark", "Let it set the variable and then apply the value, or nothing is refreshed. "
                                        "Tick its Call In Editor to see that in the preview.");
        return Phrase("fix-remark", "Nothing is refreshed until you apply the value at the marked place.");
    }

    const Overlay& m_overlay;
    const Subject& m_subject;
    const Property& m_property;
    Explanation& m_explanation;
    std::string m_setterName;
    FunctionLookup m_setter;
    /// The subject on the class that holds its struct.
    Subject m_held;
    std::optional<Refresh> m_refresh;
};

} // namespace

void offerSequencerFixes(const Overlay& overlay, const Subject& subject, Explanation& explanation)
{
    const Property& property = subject.leaf();
    const Trace steps(explanation.steps);
    const std::optional<Subject> held = throughHolder(overlay.project(), subject);
    if (!held) {
        if (!subject.object->isStock)
            steps.caution(
                {Phrase(
                     "struct-needs-holder",
                     "Interp on %1 helps only once a class holds the struct. If the struct is passed to functions or "
                     "stored in an FInstancedStruct, key a property of your actor whose setter passes the value on."),
                 Evidence::Inferred},
                property.location(), property.name());
        return;
    }
    if (!canBePickedInKeys(property, *held->object)) {
        steps.caution({Phrase("pointer-to-no-asset",
                              "A track on %1 could only swap in an asset or a bound actor, and neither fits here. To "
                              "animate a property of the object, select that property in %2."),
                       Evidence::Inferred},
                      property.location(), property.name(), shortNameOf(property.type.value.name));
        return;
    }
    // The struct editor has no Expose to Cinematics.
    if (isUserStructMember(property)) {
        traceIndirectRoute(overlay, subject, steps);
        return;
    }
    SequencerFixer(overlay, subject, explanation).offerRoutes();
    if (!explanation.fixes.empty() && !isEditableByHand(*held->path.front()))
        steps.caution(
            {Phrase("set-by-code", "%1 is not editable, so code probably works it out and would overwrite the "
                                   "keys. If so, key the setting that it comes from."),
             Evidence::Inferred},
            property.location(), held->path.front()->name());
}

void offerRefreshingSetter(const Overlay& overlay, const Subject& subject, Explanation& explanation)
{
    SequencerFixer(overlay, subject, explanation).offerOnlyRefresh();
}

} // namespace propscope
