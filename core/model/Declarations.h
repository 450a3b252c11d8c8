#pragma once

#include "core/base/Pool.h"
#include "core/model/CodeFact.h"
#include "core/model/PropertyFlags.h"
#include "core/model/Span.h"
#include "core/model/Value.h"

namespace propscope {

/// A specifier or a metadata entry. Quotes and escapes are resolved; a list `(A, B)` reads "A,B".
struct Entry {
    Text key;
    Text value;
};

inline const Entry* findEntry(std::span<const Entry> entries, Text key)
{
    for (const Entry& entry : entries) {
        if (equalsIgnoringCase(entry.key, key))
            return &entry;
    }
    return nullptr;
}

/// What a reflection macro says, or the same facts from another source. Keys compare without case.
struct Markup {
    /// In written order, without `meta`. `Category=` stays here when it was written here.
    std::span<const Entry> specifiers;
    std::span<const Entry> metadata;
    /// Headers only: the whole source lines that hold the macro, and for a property its declaration too, without the
    /// last line end. Fixes are spans in it. Empty where that would be over kLongestExcerpt bytes.
    Text excerpt;
    /// The line on which the macro's name stands, and where in the excerpt it begins. For a plain member, those of the
    /// declaration's first word.
    Line line;
    std::uint32_t macroOffset = 0;

    const Entry* specifier(Text key) const { return findEntry(specifiers, key); }
    const Entry* meta(Text key) const { return findEntry(metadata, key); }
    /// For keys that may be written in either place, such as Category.
    const Entry* specifierOrMeta(Text key) const
    {
        const Entry* found = specifier(key);
        return found ? found : meta(key);
    }
};

inline constexpr std::size_t kLongestExcerpt = 4096;

enum class Access : std::uint8_t { Public, Protected, Private };

enum class PropertyRole : std::uint8_t { Variable, Component, Widget, Dispatcher, Timeline };

enum class MemberTrait : std::uint8_t {
    /// Under `#if WITH_EDITORONLY_DATA`, or in a LAYOUT_..._EDITORONLY macro.
    EditorOnlyData,
    /// Under `#if WITH_EDITOR`.
    WithEditor,
    /// Declared with `=` or braces, even empty ones.
    Initialised,
    /// A function that is a Blueprint event or an RPC (FUNC_Event).
    Event,
    Static,
    Const,
    /// A function with a body in the header, or `= default`.
    Defined,
    /// A Blueprint variable that the compiled class lacks.
    NotCompiled,
};
using MemberTraits = EnumSet<MemberTrait, std::uint8_t>;

/// Types are spelled as in C++, with no space except between words: `TMap<FName,TObjectPtr<UTexture>>`,
/// `const AActor*`. Where a source knows only an object path, the path stands for the name:
/// `TArray</Script/Engine.Actor*>`. A reader that knows the kind of a name says so, for the case that it is not found:
/// `struct /Game/S_Loot.S_Loot`, `enum EMode`, `TEnumAsByte<EMode>`; a delegate of unknown name is `FDelegate` or
/// `FMulticastDelegate`. The header reader drops `class`, `struct` and `enum`.
using TypeSpelling = Text;

struct PropertyDecl {
    /// As declared, with any _DEPRECATED suffix.
    Text name;
    TypeSpelling type;
    /// The text between the brackets of a static array, and after the colon of a bit-field.
    Text arraySize;
    Text bitWidth;
    Text defaultValue;
    /// Without comment marks.
    Text comment;
    Markup markup;
    /// Sources other than headers give flags, with the mask of the bits they can know. With an empty mask the flags
    /// are derived from the specifiers.
    PropertyFlags givenFlags;
    PropertyFlags givenMask;
    /// The line of the name.
    Line line;
    /// In the markup's excerpt: from the name to the end of any size, width and initialiser. Empty if not known.
    Span declarator;
    Access access = Access::Public;
    PropertyRole role = PropertyRole::Variable;
    MemberTraits traits;
};

enum class Passing : std::uint8_t { Value, ConstReference, Output };

struct Parameter {
    Text name;
    /// Without the `const` and `&` that `passing` stands for.
    TypeSpelling type;
    Passing passing = Passing::Value;
};

struct FunctionDecl {
    Text name;
    /// Empty for void.
    TypeSpelling returnType;
    std::span<const Parameter> parameters;
    Markup markup;
    Line line;
    MemberTraits traits;
};

struct MethodName {
    Text name;
    Line line;
};

struct BoundEvent {
    Text variable;
    Text delegate;
    /// Empty where the source does not say.
    Text handler;
};

/// A Blueprint's variable or function, or a member of a user-defined struct. Assets find it by this after a rename.
struct MemberGuid {
    Text name;
    Guid guid;
};

enum class TypeKind : std::uint8_t { Class, Struct, Interface, Enum, Delegate, MulticastDelegate };

enum class TypeTrait : std::uint8_t {
    Const,
    DefaultToInstanced,
    Transient,
    NoExport,
    AlwaysAccessible,
    ContainsInstancedReference,
    /// An enum that is not an `enum class`, so members need TEnumAsByte.
    OldStyleEnum,
};
using TypeTraits = EnumSet<TypeTrait, std::uint8_t>;

/// What a source can leave out of a type. A lookup that finds nothing in a gap answers "unknown".
enum class Gap : std::uint8_t {
    Members,
    Functions,
    Metadata,
    /// Native Setter and Getter specifiers.
    Accessors,
    /// The source does not say whether there is a parent.
    Parent,
    /// The specifiers were rewritten by a dumper (UE4SS), so the edit and Blueprint flags mean nothing.
    Specifiers,
    Components,
};
using Gaps = EnumSet<Gap, std::uint8_t>;

/// EBlueprintType. None marks a type that is no Blueprint.
enum class BlueprintType : std::uint8_t { None, Normal, Const, MacroLibrary, Interface, LevelScript, FunctionLibrary };

struct TypeDecl {
    /// The C++ name, or a Blueprint's asset name without _C. A UINTERFACE gives a Class UFoo and an Interface IFoo.
    Text name;
    /// A C++ name or an object path. For an enum, its underlying type.
    Text parent;
    /// Only where the source names it; otherwise the file's module counts.
    Text module;
    Text comment;
    Markup markup;
    std::span<const PropertyDecl> properties;
    /// Non-static data members without UPROPERTY.
    std::span<const PropertyDecl> plainMembers;
    /// Reflected functions. A delegate has one: its signature.
    std::span<const FunctionDecl> functions;
    /// The methods without UFUNCTION that rules ask about: constructors, Set..., and the overrides that
    /// isNotableMethod lists. Only constructors have parameters here.
    std::span<const FunctionDecl> plainMethods;
    /// The methods without UFUNCTION that a delegate might be bound to: not static, const or an override.
    std::span<const MethodName> methodNames;
    /// Further base classes.
    std::span<const Text> interfaces;
    std::span<const Text> enumerators;
    /// A Blueprint enum's `enumerators` are its labels. These are the names that values store, in the same order.
    std::span<const Text> storedEnumerators;
    std::span<const BoundEvent> boundEvents;
    /// A Blueprint's class defaults, then its components. Empty where they were not read. See storedDefault.
    std::span<const ObjectDefaults> defaults;
    std::span<const MemberGuid> guids;
    /// The object path of a Blueprint asset's own class, such as /Script/UMGEditor.WidgetBlueprint.
    Text blueprintClass;
    /// The line of the name.
    Line line;
    TypeKind kind = TypeKind::Class;
    BlueprintType blueprintType = BlueprintType::None;
    /// Those that the source gives outright. The linker adds those of the specifiers and the parents.
    TypeTraits traits;
    Gaps gaps;
};

bool isNotableMethod(Text name);
Text typeKindId(TypeKind kind);

} // namespace propscope
