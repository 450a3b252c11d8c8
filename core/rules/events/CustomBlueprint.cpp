#include "core/rules/events/CustomBlueprint.h"

#include "core/rules/events/BlueprintTie.h"

namespace propscope {
namespace {

/// The ancestors that a project could have written the parts for.
std::vector<const Type*> candidateClasses(const Type& type)
{
    std::vector<const Type*> classes;
    for (const Type* ancestor = &type; ancestor && ancestor->name() != "UObject"; ancestor = ancestor->parent)
        classes.push_back(ancestor);
    return classes;
}

/// One in the class's own family is best; one elsewhere counts if it binds some other object than itself.
std::optional<Located<fact::BindCall>> findBindCall(const Project& project, const Type& type)
{
    std::optional<Located<fact::BindCall>> elsewhere;
    for (const auto& call : project.facts<fact::BindCall>()) {
        if (type.ancestorNamed(call->scope))
            return call;
        if (!elsewhere && call->lastArgument != "this")
            elsewhere = call;
    }
    return elsewhere;
}

std::string assetClassSkeleton(Text assetClass)
{
    return concat("UCLASS()\nclass ", assetClass,
                  " : public UBlueprint\n{\n\tGENERATED_BODY()\npublic:\n#if WITH_EDITOR\n"
                  "\tvirtual bool AllowsDynamicBinding() const override { return true; }\n#endif\n};");
}

std::string registrationSkeleton()
{
    return "// In StartupModule of the editor module; Compiler is a member of the module.\n"
           "FModuleManager::LoadModuleChecked<IKismetCompilerInterface>(\"KismetCompiler\")\n\t.GetCompilers().Add(&"
           "Compiler);";
}

std::string compilerSkeleton(Text boundClass, Text assetClass)
{
    return concat(
        "class F", boundClass.substr(1),
        "Compiler : public IBlueprintCompiler\n{\npublic:\n"
        "\tvirtual bool CanCompile(const UBlueprint*) override { return false; }\n"
        "\tvirtual void Compile(UBlueprint*, const FKismetCompilerOptions&, FCompilerResultsLog&) override {}\n"
        "\tvirtual bool GetBlueprintTypesForClass(UClass* Parent, UClass*& OutAsset, UClass*& OutGenerated) const "
        "override\n\t{\n"
        "\t\tif (!Parent->IsChildOf<",
        boundClass,
        ">()) { return false; }\n"
        "\t\tOutAsset = ",
        assetClass,
        "::StaticClass();\n"
        "\t\tOutGenerated = UBlueprintGeneratedClass::StaticClass();\n\t\treturn true;\n\t}\n};\n\n",
        registrationSkeleton());
}

void traceAssetClass(const CustomBlueprint& parts, Text assetClass, const Trace& trace)
{
    switch (parts.answer.kind) {
    case BindingAnswer::Kind::Always:
        trace.pass({Phrase("part-asset-class", "1. %1 returns true from AllowsDynamicBinding.")}, parts.answer.location,
                   assetClass);
        return;
    case BindingAnswer::Kind::Unreadable:
        trace.undecided(
            {Phrase("part-asset-class",
                    "1. %1 overrides AllowsDynamicBinding, but its result could not be read. Read that function.")},
            parts.answer.location, assetClass);
        return;
    default:
        trace.fail(
            {Phrase("part-asset-class", "1. Missing: a UBlueprint subclass whose AllowsDynamicBinding returns true.")},
            parts.assetClass ? parts.assetClass->location() : Location());
        trace.attachCode(assetClassSkeleton(assetClass));
    }
}

void traceTie(const CustomBlueprint& parts, Text boundClass, Text assetClass, const Trace& trace)
{
    if (!parts.tie) {
        trace.fail(
            {Phrase("part-tie", "2. Missing: a factory or a registered compiler that makes Blueprints of %1 as %2."),
             Evidence::Documented},
            {}, boundClass, assetClass);
        trace.attachCode(compilerSkeleton(boundClass, assetClass));
        return;
    }
    const Text maker = (*parts.tie)->scope;
    trace.pass({Phrase("part-tie", "2. %1 makes Blueprints of %2 as %3. Assets made before it keep their old class."),
                Evidence::Documented},
               parts.tie->location(), maker, boundClass, assetClass);
    if (parts.registrationIsUnclear) {
        trace.undecided(
            {Phrase(
                "unclear-registration",
                "Something is added to GetCompilers(), but it could not be read whether that is %1. Read that call.")},
            parts.registration->location(), maker);
    } else if (parts.registration) {
        trace.pass({Phrase("part-registration", "%1 is added to GetCompilers()."), Evidence::Documented},
                   parts.registration->location(), maker);
    } else if (parts.tiedByCompiler()) {
        trace.fail({Phrase("part-registration",
                           "Missing: %1 is never added to GetCompilers(), so the editor does not ask it."),
                    Evidence::Documented},
                   parts.tie->location(), maker);
        trace.attachCode(registrationSkeleton());
    }
}

} // namespace

BindingAnswer bindingAnswerOf(const Project& project, const Type& assetClass)
{
    using Kind = BindingAnswer::Kind;
    for (const Type* type = &assetClass; type && type->name() != "UBlueprint"; type = type->parent) {
        if (type->name() == "UWidgetBlueprint")
            return {Kind::Always, type, type->location()};
        if (const auto bodies = project.facts<fact::BindingOverride>(type->name()); !bodies.empty()) {
            using enum fact::BindingOverride::Result;
            const auto result = bodies.front()->result;
            return {result == True    ? Kind::Always
                    : result == False ? Kind::Never
                                      : Kind::Unreadable,
                    type, bodies.front().location()};
        }
        const auto declared =
            std::ranges::find(type->decl->plainMethods, Text("AllowsDynamicBinding"), &FunctionDecl::name);
        if (declared != type->decl->plainMethods.end())
            return {Kind::Unreadable, type, {type->file, declared->line}};
        if (type->parentMissing || (!type->isStock && type->format() != Format::Header))
            return {Kind::Unreadable, type, type->location()};
    }
    return {};
}

CustomBlueprint findCustomBlueprint(const Project& project, const Type& type)
{
    CustomBlueprint parts;
    const std::vector<const Type*> candidates = candidateClasses(type);
    for (const Type* candidate : candidates) {
        if (!parts.tie)
            findTie(project, *candidate, parts);
    }
    // With no tie, the usual name still shows which asset class was meant for it.
    for (const Type* candidate : candidates) {
        const Type* named =
            parts.assetClass ? nullptr : project.findType(concat(candidate->name(), "Blueprint"), candidate->file);
        if (named && named->isFromProject() && isAssetClass(project, *named))
            parts = {.boundClass = candidate, .assetClass = named};
    }
    if (parts.assetClass)
        parts.answer = bindingAnswerOf(project, *parts.assetClass);
    parts.bindCall = findBindCall(project, type);
    return parts;
}

bool hasCodeFiles(const Project& project)
{
    return std::ranges::any_of(project.files(),
                               [](const SourceFile& file) { return file.contents->format == Format::Code; });
}

void traceCustomParts(const Type& type, const CustomBlueprint& parts, const Trace& trace)
{
    const Type* native = &type;
    while (native->isBlueprint() && native->parent)
        native = native->parent;
    const Text boundClass = (parts.boundClass ? parts.boundClass : native)->name();
    const std::string assetClass =
        parts.assetClass ? std::string(parts.assetClass->name()) : concat(boundClass, "Blueprint");
    traceAssetClass(parts, assetClass, trace);
    traceTie(parts, boundClass, assetClass, trace);
    if (parts.bindCall && !type.ancestorNamed((*parts.bindCall)->scope)) {
        trace.undecided({Phrase("project-may-bind", "%1 binds the events of %2. Check that this is the %3.")},
                        parts.bindCall->location(), (*parts.bindCall)->function, (*parts.bindCall)->lastArgument,
                        type.name());
        return;
    }
    if (parts.bindCall) {
        trace.pass({Phrase("part-bind-call", "3. %1 calls BindDynamicDelegates.")}, parts.bindCall->location(),
                   (*parts.bindCall)->function);
        return;
    }
    trace.fail({Phrase("part-bind-call",
                       "3. Missing: a call of BindDynamicDelegates on each instance, once its variables are set.")},
               {});
    trace.attachCode(
        concat("void ", boundClass,
               "::BindEvents()\n{\n\tUBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this);\n}"));
}

} // namespace propscope
