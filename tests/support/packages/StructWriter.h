#pragma once

#include "tests/support/packages/PackageWriter.h"

namespace propscope::test {

/// A compiled class, function or struct.
struct CompiledSpec {
    int self = 0;
    int super = 0;
    std::vector<VariableSpec> properties;
    /// What the particular class saves after the UStruct.
    QByteArray rest;
};

/// An FEdGraphPinType.
QByteArray pinTypeOf(PackageWriter& package, const VariableSpec& variable);
/// Fills in the exports of a class or struct and of its functions, with their properties in the form of the format.
void writeCompiled(PackageWriter& package, const CompiledSpec& owner, const std::vector<CompiledSpec>& functions = {});

} // namespace propscope::test
