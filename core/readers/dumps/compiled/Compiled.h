#pragma once

#include "core/model/SourceFile.h"

/// What the readers of generated code and of dumps share: they all see types as the engine holds them, not as written.
namespace propscope::compiled {

/// A type whose lists are still growing. Its text is already in the pool.
struct DraftType {
    TypeDecl decl;
    std::vector<PropertyDecl> properties;
    std::vector<FunctionDecl> functions;
    std::vector<Text> interfaces;
    std::vector<Text> enumerators;
};

/// Adds the type to the file. An interface is drafted as its class UFoo with the kind Interface, and is added as a
/// header declares it: UFoo, then IFoo with the functions.
void addType(FileContents& contents, const DraftType& draft);

/// A member with all that its flags tell: its access, whether it is editor-only, and a _DEPRECATED suffix.
PropertyDecl memberWithFlags(Pool& pool, Text reflectedName, PropertyFlags flags, PropertyFlags mask);

/// Collects a function's parameters and result from the properties that stand for them.
class Signature {
public:
    void add(const Parameter& parameter, PropertyFlags flags);
    void applyTo(FunctionDecl& function, Pool& pool) const;

private:
    std::vector<Parameter> m_parameters;
    TypeSpelling m_result;
};

/// The flags that every tool which prints flags by name has a name for. Later ones are silently left out by some.
PropertyFlags alwaysPrintedFlags();

/// Stands for a type that the source does not give.
inline constexpr TypeSpelling kUnknownType = "UnknownType";

/// "int32" for "Int", the kind of an IntProperty. No value for a kind that refers to another type.
std::optional<TypeSpelling> plainTypeOfKind(Text kind);

/// A C++ type as a TypeSpelling: without `class`, namespaces and spare spaces.
std::string tidySpelling(Text type);

/// Whether `word` is among the names in a list such as "FUNC_Final | FUNC_Event".
bool hasWord(Text list, Text word);

/// Removes the last name from `text` and returns it. Empty if `text` does not end in a name.
Text takeLastName(Text& text);

} // namespace propscope::compiled
