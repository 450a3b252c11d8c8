#include "core/rules/survival/Survival.h"

#include "core/model/facts/Construction.h"
#include "core/rules/Gaps.h"
#include "core/rules/sequencer/Reach.h"
#include "core/rules/survival/ClassCode.h"
#include "core/rules/survival/Filters.h"
#include "core/rules/survival/Rebuilding.h"

namespace propscope {
namespace {

constexpr Questions kArchiveOperations = kBinaryOperations | kTextOperations;
constexpr Questions kValueMovingOperations = kArchiveOperations | Question::Spawn;

/// A flag of an object, with the operations that do not take such an object along.
struct ObjectFlag {
    Phrase name;
    bool fact::ObjectCreation::* isSet;
    Questions operations;
    Evidence evidence = Evidence::Source;
    /// What pasting makes of a path to an object that was not written is not known.
    bool makesNull = true;
};

constexpr ObjectFlag kObjectFlags[] = {
    {Phrase("obstacle", "RF_Transient"),
     &fact::ObjectCreation::isTransient,
     {Question::Save, Question::Cook},
     Evidence::Documented},
    {Phrase("obstacle", "RF_DuplicateTransient"),
     &fact::ObjectCreation::isDuplicateTransient,
     {Question::Duplicate, Question::Pie}},
    {Phrase("obstacle", "RF_NonPIEDuplicateTransient"), &fact::ObjectCreation::isNonPieDuplicateTransient,
     Question::Duplicate},
    {Phrase("obstacle", "RF_TextExportTransient"), &fact::ObjectCreation::isTextExportTransient, kTextOperations,
     Evidence::Source, false},
};

class SurvivalJudge {
public:
    SurvivalJudge(const Overlay& overlay, const Subject& subject, SurvivalWatch* watch)
        : m_overlay(overlay), m_subject(subject), m_watch(watch), m_code(overlay.project().derived<ClassCode>()),
          m_serializing(m_code.serializingOf(*subject.object, *subject.path.front()))
    {
    }

    Verdicts run()
    {
        judgeSlot();
        judgeObjectClass();
        const Type* holder = m_subject.object;
        for (const Property* link : m_subject.path) {
            if (holder && holder->kind() == TypeKind::Struct)
                handOverToCustomCode(*holder);
            judgeLink(*link);
            holder = link->type.value.target;
        }
        if (m_subject.object->kind() != TypeKind::Struct) {
            judgeSerialize();
            judgeObjectFlags();
            judgeSpawn(*m_subject.path.front());
        }

        Verdicts verdicts;
        verdicts.set(kValueMovingOperations.without(m_dropped), Verdict::Yes);
        verdicts.set(kValueMovingOperations.without(m_dropped) & m_doubted, Verdict::Unknown);
        for (const Question operation : {Question::Rerun, Question::Recompile})
            verdicts.set(operation,
                         judgeRebuilding(m_overlay, m_subject, operation, traceFor(operation, false, Phrase())));
        return verdicts;
    }

private:
    /// These two return the trace to give the reason on: an empty one unless the watched operation is concerned.
    template <typename Obstacle>
    Trace drop(Questions operations, const Obstacle& obstacle)
    {
        operations = operations.without(m_byCustomCode);
        const bool isFirst = m_watch && !m_dropped.has(m_watch->operation);
        m_dropped |= operations;
        return traceFor(operations, isFirst, obstacle);
    }

    /// For what the engine's filters drop, which a hand-written Serialize can write all the same.
    template <typename Obstacle>
    Trace filterOut(Questions operations, const Obstacle& obstacle)
    {
        const Property& outermost = *m_subject.path.front();
        if (!m_serializing.mayKeep(outermost))
            return drop(operations, obstacle);
        const bool isEditorOnly = m_serializing.isEditorOnly ||
                                  m_subject.leaf().decl->traits.has(MemberTrait::EditorOnlyData) ||
                                  outermost.decl->traits.has(MemberTrait::EditorOnlyData);
        const Questions byHand =
            operations & kBinaryOperations.without(isEditorOnly ? Questions(Question::Cook) : Questions());
        m_leftToSerialize |= byHand;
        return drop(operations.without(byHand), obstacle);
    }

    template <typename Obstacle>
    Trace doubt(Questions operations, const Obstacle& obstacle)
    {
        operations = operations.without(m_dropped);
        const bool isFirst = m_watch && !m_doubted.has(m_watch->operation);
        m_doubted |= operations;
        return traceFor(operations, isFirst, obstacle);
    }

    Trace traceFor(Questions operations, bool isFirst, Phrase obstacle) const
    {
        if (!m_watch || !operations.has(m_watch->operation))
            return {};
        if (isFirst)
            m_watch->obstacle = obstacle;
        return m_watch->trace;
    }

    Trace traceFor(Questions operations, bool isFirst, PropertyFlag obstacle) const
    {
        const Trace trace = traceFor(operations, false, Phrase());
        if (trace && isFirst)
            m_watch->obstacle = Message::verbatim(flagName(obstacle));
        return trace;
    }

    void judgeSlot()
    {
        const Type& object = *m_subject.object;
        if (object.kind() == TypeKind::Struct || object.ancestorNamed("USaveGame"))
            return;
        const Phrase obstacle = Phrase("obstacle", "no USaveGame");
        const Type* broken = object.brokenAncestor();
        if (broken && bindingKindOf(object) == BindingKind::Unknown) {
            if (const Trace trace = doubt(Question::SaveGameSlot, obstacle))
                undecidedBecauseOf(trace, *broken, {Phrase("whether", "whether %1 is a USaveGame"), object.name()});
            return;
        }
        drop(Question::SaveGameSlot, obstacle)
            .fail({Phrase("not-a-save-game",
                          "SaveGameToSlot takes only a USaveGame, and %1 is none. Copy the value into a property of "
                          "your USaveGame class, or write the object to a SaveGame archive of your own.")},
                  object.location(), object.name());
    }

    void judgeSerialize()
    {
        using enum Serializing::Kind;
        const Phrase obstacle = Phrase("obstacle", "custom code");
        const Text name = m_subject.path.front()->name();
        if (const auto body =
                m_serializing.kind == Archives ? std::nullopt : m_code.serializeWithoutParent(*m_subject.object))
            doubt(kBinaryOperations.without(m_leftToSerialize), obstacle)
                .undecided({Phrase("serialize-skips-super", "%1::Serialize does not call Super::Serialize, which is "
                                                            "what writes the properties. Read that function.")},
                           body->location(), (*body)->scope);
        if (m_leftToSerialize.empty())
            return;
        const Text writer = m_serializing.type->name();
        if (m_serializing.kind == Archives && m_subject.path.size() == 1) {
            traceFor(m_leftToSerialize.without(m_dropped), false, obstacle)
                .pass(
                    {Phrase("serialized-by-hand", "The engine's filters skip %1, but %2::Serialize writes it by hand."),
                     Evidence::Inferred},
                    m_serializing.place, name, writer);
            return;
        }
        const Phrase reason =
            m_serializing.kind == Unread || m_serializing.kind == NotRecorded
                ? Phrase("serialize-unread", "The engine's filters skip it, but %2 overrides Serialize, whose body was "
                                             "not read. Open the whole project, with its .cpp files.")
            : m_serializing.kind == HandsOver
                ? Phrase("serialize-may-write", "The engine's filters skip it, but %2::Serialize passes the archive on "
                                                "to code that may write %1. Read that function.")
                : Phrase("serialize-may-write", "The engine's filters skip it, but %2::Serialize names %1 and may "
                                                "write it by hand. Read that line.");
        doubt(m_leftToSerialize, obstacle).undecided({reason, Evidence::Inferred}, m_serializing.place, name, writer);
    }

    /// A reference to an object that is left behind arrives as null.
    void judgeObjectFlags()
    {
        const Property& pointer = *m_subject.path.front();
        if (!pointer.type.value.isHardObject())
            return;
        const auto creations = m_code.creationsOf(*m_subject.object, pointer);
        const PropertyFlags flags = m_overlay.flags(pointer);
        const bool isSetElsewhere =
            (flags.has(PropertyFlag::Edit) && !flags.has(PropertyFlag::EditConst)) ||
            (flags.has(PropertyFlag::BlueprintVisible) && !flags.has(PropertyFlag::BlueprintReadOnly));
        for (const ObjectFlag& flag : kObjectFlags) {
            const auto hasFlag = [&flag](const auto& creation) { return creation.fact->*flag.isSet; };
            const auto first = std::ranges::find_if(creations, hasFlag);
            if (first == creations.end())
                continue;
            const auto isCertain = [&](const auto& creation) {
                return hasFlag(creation) && creation->source != fact::ObjectCreation::Source::Flagging;
            };
            if (flag.makesNull && !isSetElsewhere && std::ranges::all_of(creations, isCertain)) {
                const Trace trace = drop(flag.operations.without(m_dropped), flag.name);
                trace.fail(
                    {Phrase(
                         "object-left-behind",
                         "%1 gives %2 an object flagged %3, which is left behind, so the reference arrives as null."),
                     flag.evidence},
                    first->location(), (*first)->function, pointer.name(), flag.name);
                if (trace)
                    m_watch->becomesNull = true;
            } else {
                doubt(flag.operations, flag.name)
                    .undecided({Phrase("object-may-be-left", "%1 gives %2 an object flagged %3, which is left behind. "
                                                             "The reference survives only while it points to another."),
                                flag.evidence},
                               first->location(), (*first)->function, pointer.name(), flag.name);
            }
        }
    }

    void judgeObjectClass()
    {
        const Type& object = *m_subject.object;
        if (!object.traits.has(TypeTrait::Transient))
            return;
        const Phrase obstacle = Phrase("obstacle", "Transient class");
        drop({Question::Save, Question::Cook}, obstacle)
            .fail({Phrase("transient-class", "%1 is a Transient class, so its instances are never saved. A value set "
                                             "in Class Defaults is saved and cooked all the same."),
                   Evidence::Documented},
                  object.location(), object.name());
        if (object.ancestorNamed("AActor"))
            doubt({Question::Pie, Question::CopyPaste}, obstacle)
                .undecided({Phrase("transient-actor", "%1 is a Transient actor class, and it is not known whether such "
                                                      "an actor is carried over at all. Try it in the editor."),
                            Evidence::Unknown},
                           object.location(), object.name());
    }

    /// From here inwards, the struct's own code decides and its members' flags may count for nothing.
    void handOverToCustomCode(const Type& holder)
    {
        for (const auto& trait : m_overlay.project().facts<fact::StructTrait>(holder.name())) {
            const Questions operations = trait->name == "WithSerializer" || trait->name == "WithStructuredSerializer"
                                             ? kBinaryOperations
                                         : trait->name == "WithExportTextItem" ? kTextOperations
                                                                               : Questions();
            if (trait.file->origin != Origin::Project)
                continue;
            doubt(operations, Phrase("obstacle", "custom code"))
                .undecided(
                    {Phrase(
                        "custom-serializer",
                        "Decided by custom code: %1 has %2, which can bypass its members' flags. Read that function.")},
                    trait.location(), holder.name(), trait->name);
            m_byCustomCode |= operations;
        }
    }

    void judgeLink(const Property& link)
    {
        if (!m_overlay.isReflected(link)) {
            filterOut(kArchiveOperations, Phrase("obstacle", "no UPROPERTY"))
                .fail({Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it.")},
                      link.location(), link.name());
            return;
        }
        const PropertyFlags flags = m_overlay.flags(link);
        if (link.owner->kind() == TypeKind::Struct && link.decl->givenMask.empty() && flags.hasAny(kClassOnlyFlags)) {
            const PropertyFlag flag = flagsIn(flags & kClassOnlyFlags).front();
            doubt(Questions::all(), flag)
                .undecided({Phrase("class-only-flag", "UnrealHeaderTool rejects %1 on a struct member such as %2, so "
                                                      "this does not build. Move it to the class's property.")},
                           macroLocation(link), flagName(flag), link.name());
            return;
        }
        if (!link.known.has(PropertyFlag::SaveGame))
            undecidedFlag(doubt(Question::SaveGameArchive, PropertyFlag::SaveGame), link, PropertyFlag::SaveGame);
        else if (!flags.has(PropertyFlag::SaveGame))
            filterOut(Question::SaveGameArchive, Phrase("obstacle", "no SaveGame"))
                .fail({Phrase("binary-save-game",
                              "%1 lacks SaveGame, and ShouldSerializeValue skips that under ArIsSaveGame.")},
                      macroLocation(link), link.name());
        if (!(flags | ~link.known).hasAny(kFilteringFlags))
            return;
        for (const Filter& filter : survivalFilters()) {
            if (!link.known.has(filter.flag) && filter.flag != kRareFlag)
                undecidedFlag(doubt(filter.operations, filter.flag), link, filter.flag);
            else if (flags.has(filter.flag))
                filterOut(filter.operations, filter.flag).fail({filter.reason}, macroLocation(link), link.name());
        }
    }

    /// A struct is copied whole, so only the object's own property matters.
    void judgeSpawn(const Property& outermost)
    {
        if (!m_overlay.isReflected(outermost)) {
            drop(Question::Spawn, Phrase("obstacle", "no UPROPERTY"))
                .fail({Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it.")},
                      outermost.location(), outermost.name());
            return;
        }
        const PropertyFlags flags = m_overlay.flags(outermost);
        if (!flags.hasAny(kResettingFlags))
            return;
        const PropertyFlag flag = flagsIn(flags & kResettingFlags).front();
        const PropertyFlags certain = flags & (outermost.known | ~outermost.flags);
        if (certain.hasAny(kInstancedFlags))
            drop(Question::Spawn, flag)
                .fail({Phrase("spawn-instanced", "%1 is %2 and holds an instanced reference or a delegate, which is "
                                                 "not copied from a template.")},
                      macroLocation(outermost), outermost.name(), flagInfo(flag)->name);
        else if (!outermost.known.hasAll(kInstancedFlags))
            undecidedFlag(doubt(Question::Spawn, flag), outermost, PropertyFlag::InstancedReference);
    }

    const Overlay& m_overlay;
    const Subject& m_subject;
    SurvivalWatch* m_watch;
    const ClassCode& m_code;
    const Serializing m_serializing;
    Questions m_leftToSerialize;
    Questions m_dropped;
    Questions m_doubted;
    Questions m_byCustomCode;
};

} // namespace

Verdicts judgeSurvival(const Overlay& overlay, const Subject& subject, SurvivalWatch* watch)
{
    return SurvivalJudge(overlay, subject, watch).run();
}

bool isSurvivalDecidedByCode(const Project& project, const Subject& subject)
{
    const ClassCode& code = project.derived<ClassCode>();
    const Property& outermost = *subject.path.front();
    return code.serializingOf(*subject.object, outermost).mayKeep(outermost) ||
           code.serializeWithoutParent(*subject.object) ||
           std::ranges::any_of(code.creationsOf(*subject.object, outermost),
                               [](const auto& creation) { return creation->isFlagged(); });
}

} // namespace propscope
