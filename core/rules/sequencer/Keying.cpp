#include "core/rules/sequencer/Keying.h"

#include "core/rules/Gaps.h"
#include "core/rules/sequencer/Playback.h"

namespace propscope {
namespace {

constexpr EngineVersion kFirstKeyingNativeSetters{5, 1};
constexpr EngineVersion kLastWithOldRule{5, 1};
constexpr EngineVersion kFirstWithNewRule{5, 3};
constexpr EngineVersion kFirstHeedingDeprecatedProperty{5, 5};
constexpr EngineVersion kNewRuleReadUpTo{5, 6};
constexpr EngineVersion kOldRuleReadFrom{4, 18};
constexpr EngineVersion kOldRuleReadUpTo{4, 25};
constexpr EngineVersion kLastWithArraySetters{4, 18};
constexpr EngineVersion kFirstWithoutArraySetters{4, 25};

class Keying {
public:
    Keying(const Overlay& overlay, const Type& object, const Property& property, const Trace& trace)
        : m_overlay(overlay), m_object(object), m_property(property), m_trace(trace),
          m_setter(conventionalSetterName(property))
    {
    }

    /// HideFunctions beats Interp.
    Verdict oldRule() const
    {
        const bool interp = flag(PropertyFlag::Interp) == Presence::Found;
        const Verdict notHidden = setterNotHidden(interp ? Doubt::OnlyMissingParents : Doubt::Any);
        if (notHidden == Verdict::No)
            return Verdict::No;
        const Verdict byInterp = hasInterp();
        if (isArray())
            return both(notHidden, oldRuleForArray(byInterp));
        return both(notHidden, byInterp == Verdict::Yes ? byInterp : either(byInterp, anySetterRoute()));
    }

    /// Interp beats HideFunctions, and a native Setter needs no edit flags.
    Verdict newRule() const
    {
        if (m_overlay.version() >= kFirstHeedingDeprecatedProperty &&
            m_overlay.metadata(m_property, "DeprecatedProperty") == Presence::Found)
            return m_trace.fail(
                {Phrase("deprecated-metadata", "%1 has the metadata DeprecatedProperty, which beats Interp.")},
                macroLocation(m_property), m_property.name());
        const Verdict byInterp = hasInterp();
        if (byInterp == Verdict::Yes)
            return byInterp;
        if (isArray())
            return either(
                byInterp,
                m_trace.fail(
                    {Phrase("array-needs-interp",
                            "An array's elements are animatable only through Interp; a setter does not count.")},
                    m_property.location()));
        // A verdict alone seldom needs the search for HideFunctions.
        if (!m_trace && anySetterRoute() == Verdict::No)
            return byInterp;
        const Verdict notHidden = setterNotHidden(Doubt::Any);
        if (notHidden == Verdict::No)
            return byInterp;
        return either(byInterp, both(notHidden, anySetterRoute()));
    }

private:
    /// Interp states the author's intent, so a dump's missing metadata earns it a note, not an `unknown`.
    enum class Doubt : std::uint8_t { Any, OnlyMissingParents };

    Presence flag(PropertyFlag wanted) const { return m_overlay.flag(m_property, wanted); }
    bool isArray() const { return m_property.type.container == Container::Array; }
    bool inBlueprint() const { return m_property.owner->isBlueprint(); }
    bool hasFunctions() const { return m_object.kind() != TypeKind::Struct; }

    Verdict hasInterp() const
    {
        const Location where = macroLocation(m_property);
        switch (flag(PropertyFlag::Interp)) {
        case Presence::Found:
            return m_trace.pass(
                {inBlueprint() ? Phrase("has-interp", "%1 has Expose to Cinematics ticked, which is the Interp flag.")
                               : Phrase("has-interp", "%1 has the Interp flag.")},
                where, m_property.name());
        case Presence::Absent:
            return m_trace.fail({inBlueprint() ? Phrase("no-interp", "%1 does not have Expose to Cinematics ticked.")
                                               : Phrase("no-interp", "%1 does not have the Interp flag.")},
                                where, m_property.name());
        case Presence::Unknown: break;
        }
        return undecidedFlag(m_trace, m_property, PropertyFlag::Interp);
    }

    Verdict setterNotHidden(Doubt doubt) const
    {
        const HidingLookup hiding = hasFunctions() ? m_overlay.hidesFunction(m_object, m_setter) : HidingLookup();
        if (hiding.presence == Presence::Found)
            return m_trace.fail(
                {doubt == Doubt::Any
                     ? Phrase("setter-hidden", "%1 lists %2 in HideFunctions, which blocks the property whether or not "
                                               "that function exists.")
                     : Phrase("setter-hidden", "%1 lists %2 in HideFunctions, which in this version beats Interp.")},
                hiding.type->location(), hiding.type->name(), m_setter);
        if (hiding.presence == Presence::Absent || (doubt == Doubt::OnlyMissingParents && !hiding.type->parentMissing))
            return Verdict::Yes;
        return m_trace ? undecidedBecauseOf(m_trace, *hiding.type,
                                            {Phrase("whether", "whether HideFunctions lists %1"), m_setter})
                       : Verdict::Unknown;
    }

    Verdict hasNativeSetter() const
    {
        switch (m_overlay.nativeSetter(m_property)) {
        case Presence::Found:
            return m_trace.pass({Phrase("has-native-setter", "%1 has a native Setter, which needs no edit flags.")},
                                macroLocation(m_property), m_property.name());
        case Presence::Absent: return Verdict::No;
        case Presence::Unknown: break;
        }
        return undecidedBecauseOf(m_trace, *m_property.owner,
                                  {Phrase("whether", "whether %1 has a native Setter"), m_property.name()});
    }

    Verdict anySetterRoute() const
    {
        const Verdict byNative = m_overlay.version() >= kFirstKeyingNativeSetters ? hasNativeSetter() : Verdict::No;
        return byNative == Verdict::Yes ? byNative : either(byNative, setterRoute());
    }

    Verdict setterRoute() const
    {
        const Verdict editable = editableOnInstances();
        return editable == Verdict::No && !m_trace ? editable : both(editable, hasUsableSetter());
    }

    Verdict editableOnInstances() const
    {
        const Location where = macroLocation(m_property);
        if (flag(PropertyFlag::Edit) == Presence::Absent)
            return m_trace.fail(
                {Phrase("not-editable", "A setter would not be enough: %1 has no Edit or Visible specifier.")}, where,
                m_property.name());
        if (flag(PropertyFlag::DisableEditOnInstance) == Presence::Found)
            return m_trace.fail(
                {inBlueprint()
                     ? Phrase("defaults-only", "A setter would not be enough: %1 is not Instance Editable.")
                     : Phrase("defaults-only",
                              "A setter would not be enough: %1 is shown on defaults only, not on instances.")},
                where, m_property.name());
        if (flag(PropertyFlag::Edit) == Presence::Unknown ||
            flag(PropertyFlag::DisableEditOnInstance) == Presence::Unknown)
            return undecidedFlag(m_trace, m_property, PropertyFlag::Edit);
        return m_trace.pass(
            {Phrase("editable", "%1 is editable or visible on instances, so a setter would do instead of Interp.")},
            where, m_property.name());
    }

    Verdict hasUsableSetter() const
    {
        if (!hasFunctions())
            return m_trace.fail(
                {Phrase(
                    "struct-has-no-setter",
                    "A struct has no setter. On a class that holds %1 and has a function %2, the answer can be yes.")},
                m_object.location(), m_object.name(), m_setter);
        if (isUserStructMember(m_property))
            return m_trace.fail({Phrase("user-struct-member", "The engine knows a member of a Blueprint struct under a "
                                                              "name that ends in a GUID, so no setter matches it."),
                                 Evidence::Inferred},
                                m_property.location());
        const FunctionLookup setter = m_overlay.findFunction(m_object, m_setter);
        if (setter.presence == Presence::Absent)
            return m_trace ? traceMissingSetter() : Verdict::No;
        if (setter.presence == Presence::Unknown)
            return m_trace ? undecidedBecauseOf(m_trace, *setter.type,
                                                {Phrase("whether", "whether a function %1 exists"), m_setter})
                           : Verdict::Unknown;
        const Location where{setter.type->file, setter.function ? setter.function->line : setter.type->decl->line};
        const Text name = setter.function ? setter.function->name : Text(m_setter);
        if (setter.deprecated == Presence::Found)
            return m_trace.fail(
                {Phrase("setter-deprecated", "%1::%2 is marked DeprecatedFunction, so it does not count.")}, where,
                setter.type->name(), name);
        m_trace.pass(
            {Phrase("has-setter", "%1 has the function %2."), name == m_setter ? Evidence::Source : Evidence::Inferred},
            where, setter.type->name(), name);
        if (setter.deprecated == Presence::Unknown)
            return undecidedBecauseOf(m_trace, *setter.type,
                                      {Phrase("whether", "whether %1 is marked DeprecatedFunction"), name});
        return Verdict::Yes;
    }

    Verdict traceMissingSetter() const
    {
        if (const auto plain = findPlainMethod(m_object, m_setter))
            return m_trace.fail({Phrase("setter-not-reflected", "%1::%2 is a plain method. Only a UFUNCTION counts.")},
                                {plain->owner->file, plain->method->line}, plain->owner->name(), plain->method->name);
        m_trace.fail({m_object.isBlueprint() ? Phrase("no-setter", "%1 has no function named %2.")
                                             : Phrase("no-setter", "%1 has no reflected function named %2.")},
                     m_object.location(), m_object.name(), m_setter);
        if (m_setter.size() != m_property.reflectedName().size() + Text("Set").size())
            m_trace.info(
                {Phrase("b-prefix",
                        "For a bool, one leading b is dropped from the name, whatever follows it: %1 needs %2.")},
                m_property.location(), m_property.name(), m_setter);
        if (const Entry* blueprintSetter = m_property.decl->markup.specifierOrMeta("BlueprintSetter"))
            m_trace.info({Phrase("blueprint-setter-name",
                                 "BlueprintSetter is not consulted: %1 would count only if it were named %2.")},
                         macroLocation(m_property), blueprintSetter->value, m_setter);
        return Verdict::No;
    }

    Verdict oldRuleForArray(Verdict byInterp) const
    {
        const Location where = m_property.location();
        if (byInterp != Verdict::No)
            return m_trace.undecided(
                {Phrase("array-as-a-whole", "This version accepts the array as a whole under its element's type; "
                                            "whether that track is usable is not known. Try it in the editor."),
                 Evidence::Unknown},
                where);
        if (m_overlay.version() >= kFirstWithoutArraySetters)
            return m_trace.fail(
                {Phrase("array-needs-interp",
                        "An array's elements are animatable only through Interp; a setter does not count.")},
                where);
        const Verdict bySetter = setterRoute();
        if (bySetter == Verdict::No)
            return bySetter;
        if (m_overlay.version() > kLastWithArraySetters)
            return m_trace.undecided(
                {Phrase("array-setter-release-unknown", "A setter counts for an array in UE 4.18 but not by 4.25; the "
                                                        "release between is not known. Try it in the editor."),
                 Evidence::Unknown},
                where);
        m_trace.caution(
            {Phrase("array-as-a-whole", "This version accepts the array as a whole under its element's type; whether "
                                        "that track is usable is not known. Try it in the editor."),
             Evidence::Unknown},
            where);
        return bySetter;
    }

    const Overlay& m_overlay;
    const Type& m_object;
    const Property& m_property;
    Trace m_trace;
    std::string m_setter;
};

} // namespace

bool keyingRuleWasRead(EngineVersion version)
{
    return (version >= kOldRuleReadFrom && version <= kOldRuleReadUpTo) ||
           (version > kLastEngine4 && version <= kLastWithOldRule) ||
           (version >= kFirstWithNewRule && version <= kNewRuleReadUpTo);
}

Verdict judgeKeying(const Overlay& overlay, const Type& object, const Property& property, const Trace& trace)
{
    const EngineVersion version = overlay.version();

    const Keying keying(overlay, object, property, trace);
    if (version <= kLastWithOldRule)
        return keying.oldRule();
    if (version >= kFirstWithNewRule)
        return keying.newRule();

    const Keying silent(overlay, object, property, Trace());
    if (const Verdict agreed = silent.newRule(); agreed == silent.oldRule())
        return trace ? keying.newRule() : agreed;
    trace.info({Phrase("old-rule", "Under the rule of UE 5.1:")}, {});
    keying.oldRule();
    trace.info({Phrase("new-rule", "Under the rule of UE 5.3:")}, {});
    keying.newRule();
    return trace.undecided(
        {Phrase("rule-release-unknown", "The two rules disagree, and it is not known which of them UE 5.2 has. "
                                        "Look in the + Track menu, or apply a fix that satisfies both."),
         Evidence::Unknown},
        {});
}

} // namespace propscope
