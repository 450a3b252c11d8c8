#include "core/rules/sequencer/Playback.h"

#include "core/model/MemberTable.h"
#include "core/model/stock/StockTypes.h"
#include "core/rules/Gaps.h"
#include "core/rules/sequencer/Refresh.h"

namespace propscope {
namespace {

constexpr EngineVersion kLastWithoutSignatureCheck{4, 18};
constexpr EngineVersion kFirstCallingNativeSetters{5, 1};
constexpr EngineVersion kFirstComparingParameterSize{5, 5};
constexpr EngineVersion kLastWithoutInterpNotify{5, 6};

bool isByteOrEnum(const ValueType& value)
{
    return value.kind == ValueKind::Enum || value.kind == ValueKind::UInt8;
}

bool isUnresolved(const ValueType& value)
{
    return !value.target && (value.kind == ValueKind::Unresolved || value.kind == ValueKind::Struct);
}

/// The engine copies bytes, so what matters is that the two have one representation.
SetterFit valueFit(const ValueType& value, const ValueType& parameter)
{
    if (isUnresolved(value) || isUnresolved(parameter))
        return value.name == parameter.name ? SetterFit::Fits : SetterFit::Unknown;
    if (isByteOrEnum(value) && isByteOrEnum(parameter))
        return SetterFit::Fits;
    if (value.kind != parameter.kind)
        return SetterFit::WrongType;
    if (value.kind == ValueKind::Struct)
        return value.target->ancestorNamed(parameter.target->name()) ||
                       parameter.target->ancestorNamed(value.target->name())
                   ? SetterFit::Fits
                   : SetterFit::WrongType;
    const bool sameStorage = value.isHardObject() == parameter.isHardObject() &&
                             (value.wrapper == Wrapper::SoftPtr) == (parameter.wrapper == Wrapper::SoftPtr);
    return sameStorage ? SetterFit::Fits : SetterFit::WrongType;
}

/// The class nearest below `base` that has the setter, if any has.
const Type* subclassWithSetter(const Project& project, const Type& base, Text name)
{
    std::vector<const Type*> owners;
    for (const Text owner : project.stockTypes().ownersOfFunction(name))
        owners.push_back(project.findType(owner));
    for (const Type& type : project.types()) {
        if (std::ranges::find(type.decl->functions, name, &FunctionDecl::name) != type.decl->functions.end())
            owners.push_back(&type);
    }
    const Type* nearest = nullptr;
    for (const Type* owner : owners) {
        if (owner && owner->ancestorNamed(base.name()) && (!nearest || nearest->ancestorNamed(owner->name())))
            nearest = owner;
    }
    return nearest;
}

void traceUnnoticedWrite(const Overlay& overlay, const Subject& subject, Text name, const Trace& trace)
{
    const Location where = subject.leaf().location();
    if (const auto refresh = findRefresh(overlay, subject)) {
        trace.caution(
            {Phrase("direct-write", "Playback writes the value directly, so nothing is refreshed: %1 calls %2, and "
                                    "playback does not. A function %3 has to store the value and do that.")},
            refresh->location, refresh->trigger, joined(refresh->calls, ", "), name);
    } else if (!subject.object->isStock) {
        trace.caution(
            {Phrase(
                "direct-write",
                "Playback writes the value directly and tells nobody: no PostEditChangeProperty, RepNotify or render "
                "update. Unless the value is read on every frame, a function %1 has to store it and then apply it.")},
            where, name);
    } else if (const Type* subclass = subclassWithSetter(overlay.project(), *subject.object, name)) {
        trace.info({Phrase("subclass-setter", "%1 has no setter, but on a %2 playback calls %2::%3.")},
                   subclass->location(), subject.object->name(), subclass->name(), name);
    } else {
        trace.info(
            {Phrase("direct-write", "Playback writes the value directly, as the engine intends for this property."),
             Evidence::Inferred},
            where);
    }
    if (subject.object->isBlueprint() && subject.object->ancestorNamed("AActor"))
        trace.info(
            {Phrase("run-construction-script", "If the Construction Script applies the value, tick Run Construction "
                                               "Script in Sequencer in Class Settings. That works in the editor only."),
             Evidence::Documented},
            subject.object->location());
}

void traceDirectWrite(const Overlay& overlay, const Subject& subject, Text name, const Trace& trace)
{
    const Property& property = subject.leaf();
    traceUnnoticedWrite(overlay, subject, name, trace);
    if (const auto plain = findPlainMethod(*subject.object, name))
        trace.caution({Phrase("plain-setter-not-called", "%1::%2 is not a UFUNCTION, so playback never calls it.")},
                      {plain->owner->file, plain->method->line}, plain->owner->name(), plain->method->name);
    if (const Entry* blueprintSetter = property.decl->markup.specifierOrMeta("BlueprintSetter"))
        trace.info(
            {Phrase("blueprint-setter-ignored", "Sequencer does not consult BlueprintSetter, so %1 is not called.")},
            macroLocation(property), blueprintSetter->value);
}

void traceCall(const Overlay& overlay, const Subject& subject, const FunctionLookup& setter, SetterFit fit, Text name,
               const Trace& trace)
{
    const Location where{setter.type->file, setter.function ? setter.function->line : setter.type->decl->line};
    trace.pass(
        {Phrase("calls-setter", "Playback calls %1::%2 instead of writing the value, so that function must store it.")},
        where, setter.type->name(), setter.function ? setter.function->name : name);
    if (fit == SetterFit::NoParameters)
        trace.caution({Phrase("setter-unchecked",
                              "%1 takes no parameter, and playback calls it all the same: the value is never stored.")},
                      where, name);
    const bool isElement = subject.leaf().type.container == Container::Array;
    if (fit == SetterFit::WrongType && isElement)
        trace.caution({Phrase("setter-gets-element",
                              "Playback hands %1 one element, not the array that it expects. Rename that function.")},
                      where, name);
    else if (fit == SetterFit::WrongType)
        trace.caution({overlay.version() < kFirstComparingParameterSize
                           ? Phrase("setter-wrong-type",
                                    "%1 takes %2, not %3. The engine does not check, and passes it the raw bytes.")
                           : Phrase("setter-wrong-type", "%1 takes %2, not %3. It gets the raw bytes or, if the sizes "
                                                         "differ, an ensure is raised and nothing is set.")},
                      where, name, setter.function->parameters.front().type, subject.leaf().typeName);
    if (fit == SetterFit::ExtraParameters)
        trace.caution(
            {overlay.version() <= kLastWithoutSignatureCheck
                 ? Phrase("setter-extra-parameters",
                          "%1 has further parameters, which this version fills with whatever lies behind the value.")
                 : Phrase("setter-extra-parameters", "The further parameters of %1 are default-initialised; its C++ "
                                                     "default arguments are not used.")},
            where, name);
    if (subject.path.size() > 1)
        trace.caution({Phrase("setter-captures-member", "A struct member is looked up by its own name, so %1 gets the "
                                                        "value whether or not it was written for %2."),
                       Evidence::Inferred},
                      where, name, subject.pathName());
    if (setter.type->isBlueprint())
        trace.info(
            {Phrase("setter-call-in-editor", "In the editor's preview, a Blueprint function may need Call In Editor."),
             Evidence::Inferred},
            where);
}

Playback withoutNativeSetter(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const Property& property = subject.leaf();
    std::string name = conventionalSetterName(property);
    if (subject.object->kind() == TypeKind::Struct) {
        trace.undecided({Phrase("playback-needs-holder",
                                "That depends on the class that holds the struct: playback calls its %1 if it has one, "
                                "and else writes the value directly. Select the member through that class.")},
                        property.location(), name);
        return {PlaybackRoute::Unknown};
    }
    const FunctionLookup setter =
        isUserStructMember(property) ? FunctionLookup() : overlay.findFunction(*subject.object, name);
    if (setter.presence == Presence::Unknown) {
        undecidedBecauseOf(trace, *setter.type, {Phrase("whether", "whether a function %1 exists"), name});
        return {PlaybackRoute::Unknown};
    }
    const SetterFit fit =
        setter.function ? setterFit(overlay.project(), property, *setter.type, *setter.function) : SetterFit::Fits;
    // The engine counts a return value as a parameter.
    const bool ignored = fit == SetterFit::NoParameters && setter.function->returnType.empty() &&
                         overlay.version() > kLastWithoutSignatureCheck;
    if (setter.presence == Presence::Found && !ignored) {
        if (trace)
            traceCall(overlay, subject, setter, fit, name, trace);
        return {PlaybackRoute::Function, std::move(name)};
    }
    if (ignored)
        trace.caution({Phrase("setter-no-parameters", "%1 takes no parameter, so playback ignores it and writes the "
                                                      "value directly, telling nobody. Give it one of type %2.")},
                      {setter.type->file, setter.function->line}, name, property.typeName);
    else if (trace)
        traceDirectWrite(overlay, subject, name, trace);
    return {};
}

} // namespace

std::string conventionalSetterName(const Property& property)
{
    Text name = property.reflectedName();
    if (property.type.value.kind == ValueKind::Bool && property.type.container == Container::None &&
        name.starts_with('b'))
        name.remove_prefix(1);
    return concat("Set", name);
}

bool isUserStructMember(const Property& property)
{
    return property.owner->kind() == TypeKind::Struct && property.owner->isBlueprint();
}

std::string nativeSetterName(const Property& property)
{
    const Entry* setter = property.decl->markup.specifier("Setter");
    const bool named = setter && !setter->value.empty() && !equalsIgnoringCase(setter->value, "Auto");
    return named ? std::string(setter->value) : concat("Set", property.reflectedName());
}

SetterFit setterFit(const Project& project, const Property& property, const Type& owner, const FunctionDecl& function)
{
    if (function.parameters.empty())
        return SetterFit::NoParameters;
    const PropertyType parameter = project.resolve(function.parameters.front().type, owner.file);
    const SetterFit fit =
        parameter.container == Container::None ? valueFit(property.type.value, parameter.value) : SetterFit::WrongType;
    return fit == SetterFit::Fits && function.parameters.size() > 1 ? SetterFit::ExtraParameters : fit;
}

Playback playbackOf(const Overlay& overlay, const Subject& subject, std::vector<Step>* steps)
{
    const Trace trace = steps ? Trace(*steps) : Trace();
    const Property& property = subject.leaf();
    const Presence native =
        overlay.version() >= kFirstCallingNativeSetters ? overlay.nativeSetter(property) : Presence::Absent;
    Playback playback;
    if (native == Presence::Found) {
        playback = {PlaybackRoute::NativeSetter, nativeSetterName(property)};
        trace.pass(
            {Phrase(
                "calls-native-setter",
                "Playback calls the native Setter, %1, instead of writing the value, so that method must store it.")},
            macroLocation(property), playback.setter);
    } else {
        if (native == Presence::Unknown)
            undecidedBecauseOf(trace, *property.owner,
                               {Phrase("whether", "whether %1 has a native Setter"), property.name()});
        playback = withoutNativeSetter(overlay, subject, trace);
        if (native != Presence::Absent)
            playback = {PlaybackRoute::Unknown};
    }
    if (const Entry* notify = property.decl->markup.meta("InterpNotify"))
        trace.info({overlay.version() > kLastWithoutInterpNotify
                        ? Phrase("interp-notify", "After each evaluation Sequencer calls %1, which InterpNotify names.")
                        : Phrase("interp-notify", "InterpNotify does nothing up to UE 5.6, so %1 is not called."),
                    Evidence::Inferred},
                   macroLocation(property), notify->value);
    return playback;
}

std::optional<PlainMethod> findPlainMethod(const Type& type, Text name)
{
    for (const Type* owner = &type; owner && !owner->isStock; owner = owner->parent) {
        if (const FunctionDecl* method = ownPlainMethod(*owner, name))
            return PlainMethod{method, owner};
    }
    return std::nullopt;
}

} // namespace propscope
