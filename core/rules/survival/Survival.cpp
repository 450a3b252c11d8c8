#include "core/rules/survival/Survival.h"

#include "core/model/facts/Construction.h"
#include "core/rules/Gaps.h"
#include "core/rules/survival/Filters.h"
#include "core/rules/survival/SurvivalQuestions.h"

namespace propscope {
namespace {

constexpr Questions kArchiveOperations = kBinaryOperations | kTextOperations;

class SurvivalJudge {
public:
    SurvivalJudge(const Overlay& overlay, const Subject& subject, SurvivalWatch* watch)
        : m_overlay(overlay), m_subject(subject), m_watch(watch)
    {
    }

    Verdicts run()
    {
        judgeObjectClass();
        const Type* holder = m_subject.object;
        for (const Property* link : m_subject.path) {
            if (holder && holder->kind() == TypeKind::Struct)
                handOverToCustomCode(*holder);
            judgeLink(*link);
            holder = link->type.value.target;
        }
        if (m_subject.object->kind() != TypeKind::Struct)
            judgeSpawn(*m_subject.path.front());

        Verdicts verdicts;
        for (const QuestionInfo& info : kSurvivalQuestions)
            verdicts[info.question] = m_dropped.has(info.question)   ? Verdict::No
                                      : m_doubted.has(info.question) ? Verdict::Unknown
                                                                     : Verdict::Yes;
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
            drop(kArchiveOperations, Phrase("obstacle", "no UPROPERTY"))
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
            drop(Question::SaveGameArchive, Phrase("obstacle", "no SaveGame"))
                .fail({Phrase("binary-save-game",
                              "%1 lacks SaveGame, and ShouldSerializeValue skips that under ArIsSaveGame.")},
                      macroLocation(link), link.name());
        for (const Filter& filter : survivalFilters()) {
            if (!link.known.has(filter.flag) && filter.flag != kRareFlag)
                undecidedFlag(doubt(filter.operations, filter.flag), link, filter.flag);
            else if (flags.has(filter.flag))
                drop(filter.operations, filter.flag).fail({filter.reason}, macroLocation(link), link.name());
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
    Questions m_dropped;
    Questions m_doubted;
    Questions m_byCustomCode;
};

} // namespace

Verdicts judgeSurvival(const Overlay& overlay, const Subject& subject, SurvivalWatch* watch)
{
    return SurvivalJudge(overlay, subject, watch).run();
}

} // namespace propscope
