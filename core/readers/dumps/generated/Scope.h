#pragma once

#include "core/model/Declarations.h"
#include "core/model/Diagnostic.h"
#include "core/readers/dumps/generated/Symbol.h"

#include <map>

namespace propscope::generated {

enum class Part : std::uint8_t { Whole, Element, Key, Underlying };

/// One `NewProp_` definition: a member, a parameter, or a part of one.
struct Definition {
    Text symbol;
    std::string name;
    /// "Float", "Array", "SoftObject" and so on.
    Text kind;
    PropertyFlags flags;
    std::vector<Symbol> references;
    /// The integer type of a bit-field, or the field class of a TFieldPath.
    Text detail;
    /// The name of the wrapper around a native setter.
    Text setterWrapper;
    /// For a part, the symbol of the definition that it belongs to.
    Text whole;
    Line line;
    Part part = Part::Whole;
    bool isObjectPtr = false;
    bool isStaticArray = false;
};

/// All that the file says under one Z_Construct_ symbol.
struct Scope {
    Symbol symbol;
    Line line;
    /// The reflected name of a function or delegate.
    std::string name;
    Text parent;
    /// EClassFlags, EStructFlags or EFunctionFlags.
    std::uint64_t flags = 0;
    std::vector<Definition> definitions;
    /// In the pool, by the property's symbol; the scope's own is under the empty one.
    std::map<Text, std::vector<Entry>> metadata;
    std::vector<Text> interfaces;
    std::vector<std::string> enumerators;
    bool isEnumClass = false;
    /// The scope declares a copy of its own struct.
    bool mirrorsItself = false;
    /// The statement that ends the description was read.
    bool complete = false;
    bool lostDefinition = false;
};

struct ScannedFile {
    /// In the order in which they begin.
    std::vector<Scope> scopes;
    Text module;
    OuterNames outers;
    /// The method that each setter wrapper calls, by class and wrapper.
    std::map<std::pair<Text, Text>, Text> setters;
    /// Whether members are listed last first. No value where the file does not show it.
    std::optional<bool> reversed;
};

} // namespace propscope::generated
