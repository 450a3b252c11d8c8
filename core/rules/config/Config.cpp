#include "core/rules/config/Config.h"

#include "core/rules/Gaps.h"
#include "core/rules/config/ConfigClass.h"

namespace propscope {
namespace {

Verdict judgeConfigMark(const Overlay& overlay, const ConfigTarget& target, const Trace& trace)
{
    const Property& property = *target.property;
    const Location where = trace ? macroLocation(property) : Location();
    if (target.object->kind() != TypeKind::Class)
        return trace.fail({Phrase("config-in-struct", "%1 belongs to a struct, where Config does nothing. A struct is "
                                                      "loaded as one value, if the class's property has Config.")},
                          where, property.name());
    if (!overlay.isReflected(property))
        return trace.fail({Phrase("config-not-reflected", "%1 is no UPROPERTY, so no .ini file can set it.")}, where,
                          property.name());
    const Presence marked = overlay.flag(property, PropertyFlag::Config);
    if (marked == Presence::Unknown)
        return undecidedFlag(trace, property, PropertyFlag::Config);
    if (marked == Presence::Found)
        return trace.pass({overlay.flags(property).has(PropertyFlag::GlobalConfig)
                               ? Phrase("config-marked", "%1 has GlobalConfig, so all subclasses share one value.")
                               : Phrase("config-marked", "%1 has Config.")},
                          where, property.name());
    if (!target.members.empty())
        return trace.fail(
            {Phrase("config-outer-unmarked",
                    "%1 has no Config. It is loaded as one value or not at all, whatever its members have.")},
            where, property.name());
    return trace.fail({property.owner->isBlueprint()
                           ? Phrase("config-unmarked", "%1 is not a Config Variable.")
                           : Phrase("config-unmarked", "%1 has neither Config nor GlobalConfig.")},
                      where, property.name());
}

Verdict judgeConfigName(const Overlay& overlay, const ConfigTarget& target, const Trace& trace)
{
    const Type& declaring = *target.property->owner;
    const ConfigName own = configNameOf(overlay, declaring);
    const bool hasBeenCompiled = declaring.format() != Format::Header || declaring.isStock;
    if (own.presence == Presence::Absent && !hasBeenCompiled)
        return trace.fail({Phrase("config-no-name", "Neither %1 nor an ancestor names a config file, so the build "
                                                    "fails. UCLASS(Config=Game) names DefaultGame.ini.")},
                          declaring.location(), declaring.name());
    if (own.presence == Presence::Unknown && !hasBeenCompiled)
        return undecidedBecauseOf(trace, *own.type,
                                  {Phrase("whether-config-name", "whether %1 has a config file"), declaring.name()});
    if (const Type* parent = hasBeenCompiled ? nullptr : parentThatDropsConfigName(overlay, declaring))
        return trace.fail({Phrase("config-name-dropped", "%1 has no Config member, so it does not pass Config=%2 on "
                                                         "to %3, and the build fails.")},
                          declaring.location(), parent->name(), own.name, declaring.name());
    const Type& reader = sectionClassOf(overlay, *target.object, *target.property);
    const ConfigName read = &reader == &declaring ? own : configNameOf(overlay, reader);
    if (read.presence == Presence::Found)
        return trace.pass(
            {read.type == &reader
                 ? Phrase("config-name", "%1 has Config=%2, so it reads the files of that name.")
                 : Phrase("config-name", "%1 inherits Config=%2 from %3, so it reads the files of that name."),
             read.type->isBuiltIn() && overlay.project().version() <= kLastEngine4 ? Evidence::Inferred
                                                                                   : Evidence::Source},
            read.type->location(), reader.name(), read.name, read.type->name());
    if (declaring.isBlueprint())
        return trace.undecided({Phrase("config-blueprint-no-name",
                                       "No known ancestor of %1 names a config file. The tooltip of Config Variable "
                                       "in the editor says which file it takes."),
                                Evidence::Unknown},
                               declaring.location(), declaring.name());
    trace.info(
        {Phrase("config-name-not-given", "The source of %1 does not say which file it reads."), Evidence::Unknown},
        reader.location(), reader.name());
    return Verdict::Yes;
}

Verdict judgeConfigSection(const Overlay& overlay, const ConfigTarget& target, const Trace& trace)
{
    if (overlay.project().info().iniCoverage == IniCoverage::None)
        return trace.undecided(
            {Phrase("config-old-report", "This report was saved without the .ini files, and does not say whether code "
                                         "picks the section. Open the project, or save the report again."),
             Evidence::Unknown},
            {});
    if (const auto chosen = sectionOverrideOf(*target.object))
        return trace.undecided(
            {Phrase("config-section-in-code", "%1::%2 picks the section in code. Read it to see which lines count.")},
            {chosen->type->file, chosen->method->line}, chosen->type->name(), chosen->method->name);
    return Verdict::Yes;
}

} // namespace

ConfigTarget configTargetOf(const Subject& subject)
{
    return {subject.object, subject.path.front(), std::span(subject.path).subspan(1)};
}

bool isObjectPointerForConfig(const Property& property)
{
    const ValueType& value = property.type.value;
    // A class that was not found may derive from UClass, which is allowed.
    return property.type.container == Container::None && (value.isHardObject() || value.wrapper == Wrapper::WeakPtr) &&
           value.target && !value.target->brokenAncestor() && !value.target->ancestorNamed("UClass");
}

Verdict judgeConfig(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const ConfigTarget target = configTargetOf(subject);
    const Property& property = *target.property;
    if (const Verdict marked = judgeConfigMark(overlay, target, trace); marked != Verdict::Yes)
        return marked;
    if (isObjectPointerForConfig(property) && !property.owner->isStock)
        return trace.fail({property.owner->isBlueprint()
                               ? Phrase("config-pointer", "%1 refers to an object, which cannot be a Config Variable. "
                                                          "Make it a Soft Object Reference.")
                               : Phrase("config-pointer", "%1 is an object pointer, on which Config fails the build. "
                                                          "Make it a TSoftObjectPtr<%2>.")},
                          property.location(), property.name(), property.type.value.name);
    for (const Property* member : target.members) {
        if (!overlay.isReflected(*member))
            return trace.fail({Phrase("config-not-reflected", "%1 is no UPROPERTY, so no .ini file can set it.")},
                              member->location(), member->name());
    }
    if (const Verdict named = judgeConfigName(overlay, target, trace); named != Verdict::Yes)
        return named;
    return judgeConfigSection(overlay, target, trace);
}

} // namespace propscope
