#pragma once

#include "core/model/Diagnostic.h"

namespace propscope {

/// What the code scan records. Each comment gives the meaning of the fact's `subject` and `detail`.
enum class FactKind : std::uint8_t {
    /// A class, struct or enum defined without a reflection macro. Its name; its first base.
    PlainType,
    /// A typedef, `using` or non-dynamic delegate. Its name; a delegate's macro. Here and above, `scope` may be "#if".
    Alias,
    /// A definition of AllowsDynamicBinding. Nothing; "true" or "false" if it only returns that, else empty.
    BindingOverride,
    /// A class named in a factory, in GetBlueprintTypesForClass or in another function that makes Blueprints.
    /// The class; the variable it is assigned to or the function it is passed to.
    ClassMention,
    /// A variable whose type's name holds "Compiler". The variable; the type.
    CompilerVariable,
    /// Something is added to GetCompilers(). The type that the function made for it, else the variable or "this".
    CompilerRegistration,
    /// A call of BindDynamicDelegates. The text of its last argument.
    BindCall,
    /// A call of UBlueprintGeneratedClass::UnbindDynamicDelegates or ...ForProperty. The function's name.
    UnbindCall,
    /// A constructor with a body or `= default`. Nothing; "default" if it needs no arguments.
    /// Its Assignment facts follow it directly.
    Constructor,
    /// A member is initialised or assigned in a constructor, or assigned in a start-up function such as BeginPlay.
    /// The member, or "*" for code that may set any (a memset, a delegating constructor, a call of a method);
    /// the value's text if it is short.
    Assignment,
    /// A definition of GetLifetimeReplicatedProps. Nothing; "opaque" if it registers in a way that was not read.
    ReplicationList,
    /// A DOREPLIFETIME, DISABLE_REP... or like macro. The property, or "*" for all; the class it names.
    Replication,
    /// A mention of FGameplayAbilityTargetingLocationInfo or one of its makers. That name; the line's text.
    TargetingUse,
    /// LiteralTransform is written on a variable that a MakeTargetLocationInfoFromOwner... call filled, and whose
    /// LocationType is not then set to LiteralTransform. The variable; the maker.
    DeadLiteralWrite,
    /// A TStructOpsTypeTraits member set to true. The trait, such as WithSerializer. `scope` is the struct.
    StructTrait,
    /// `// propscope: ignore(id)`, one fact an id. The id. `line` is the line of code that it covers.
    Suppression,
};

/// Something that the rules and checks need from a .cpp file or an inline body.
struct CodeFact {
    FactKind kind = FactKind::PlainType;
    /// Inside `#if WITH_EDITOR` or `#if WITH_EDITORONLY_DATA`.
    bool editorOnly = false;
    Line line;
    /// The enclosing class and function, where there are any.
    Text scope;
    Text function;
    Text subject;
    Text detail;
};

} // namespace propscope
