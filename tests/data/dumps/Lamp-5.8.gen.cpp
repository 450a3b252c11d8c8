// A test fixture in the layout of UnrealHeaderTool 5.8: the scope is a macro.
void EmptyLinkFunctionForGeneratedCodeLamp() {}
NIGHT_SHIFT_API UEnum* Z_Construct_UEnum_Night_Shift_ELamp_Mode(ETypeConstructPhase);
UPackage* Z_Construct_UPackage__Script_Night_Shift(ETypeConstructPhase);
#define UHT_STATICS Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature_Statics
struct UHT_STATICS
{
};
const UECodeGen_Private::FDelegateFunctionParams UHT_STATICS::FuncParams = { (FTypeConstructFunc*)Z_Construct_UPackage__Script_Night_Shift, nullptr, "OnLit__DelegateSignature", (EFunctionFlags)0x00130000 };
#undef UHT_STATICS
#define UHT_STATICS Z_Construct_UEnum_Night_Shift_ELamp_Mode_Statics
struct UHT_STATICS
{
	static constexpr UECodeGen_Private::FEnumeratorParam Enumerators[] = { { "ELamp_Mode::Off", 0 }, { "ELamp_Mode::On", 1 } };
};
const UECodeGen_Private::FEnumParams UHT_STATICS::EnumParams = { (FTypeConstructFunc*)Z_Construct_UPackage__Script_Night_Shift, nullptr, "ELamp_Mode", (uint8)UEnum::ECppForm::EnumClass };
#undef UHT_STATICS
#define UHT_STATICS Z_Construct_UScriptStruct_FFlicker_Statics
struct UHT_STATICS
{
};
const UECodeGen_Private::FFloatPropertyParams UHT_STATICS::NewProp_Rates = { "Rates", nullptr, (EPropertyFlags)0x0010000000000001, UECodeGen_Private::EPropertyGenFlags::Float, nullptr, nullptr, CPP_ARRAY_DIM(Rates, FFlicker) };
const UECodeGen_Private::FStructParams UHT_STATICS::StructParams = { (FTypeConstructFunc*)Z_Construct_UPackage__Script_Night_Shift, Z_Construct_UScriptStruct_FTableRowBase, "Flicker", UHT_STATICS::PropPointers, EStructFlags(0x00000005) };
#undef UHT_STATICS
#define UHT_STATICS Z_Construct_UFunction_ALamp_SetGlow_Statics
struct UHT_STATICS
{
};
const UECodeGen_Private::FFloatPropertyParams UHT_STATICS::NewProp_Value = { "Value", nullptr, (EPropertyFlags)0x0010000000000080, UECodeGen_Private::EPropertyGenFlags::Float, nullptr, nullptr, 1 };
const UECodeGen_Private::FStructPropertyParams UHT_STATICS::NewProp_Shape = { "Shape", nullptr, (EPropertyFlags)0x0010000008000182, UECodeGen_Private::EPropertyGenFlags::Struct, nullptr, nullptr, 1, Z_Construct_UScriptStruct_FFlicker };
const UECodeGen_Private::FIntPropertyParams UHT_STATICS::NewProp_ReturnValue = { "ReturnValue", nullptr, (EPropertyFlags)0x0010000000000580, UECodeGen_Private::EPropertyGenFlags::Int, nullptr, nullptr, 1 };
const UECodeGen_Private::FFunctionParams UHT_STATICS::FuncParams = { { (FTypeConstructFunc*)Z_Construct_UClass_ALamp, nullptr, "SetGlow", (EFunctionFlags)0x08020C00 }, };
#undef UHT_STATICS
#define UHT_STATICS Z_Construct_UClass_ALamp_Statics
struct UHT_STATICS
{
#if WITH_METADATA
	static constexpr UECodeGen_Private::FMetaDataPairParam Type_MetaData[] = {
		{ "HideFunctions", "SetTint SetRange" },
	};
#endif
#if WITH_METADATA
	static constexpr UECodeGen_Private::FMetaDataPairParam NewProp_Glow_MetaData[] = {
#if !UE_BUILD_SHIPPING
		{ "Comment", "/** } // */" },
		{ "ToolTip", "How \"bright\"; in \xe5\x85""\x89" },
#endif
	};
#endif
};
const UECodeGen_Private::FFloatPropertyParams UHT_STATICS::NewProp_Glow = { "Glow", nullptr, (EPropertyFlags)0x0010000000000001, UECodeGen_Private::EPropertyGenFlags::Float, nullptr, nullptr, 1 };
void UHT_STATICS::NewProp_bOn_SetBit(void* Obj) { ((ALamp*)Obj)->bOn = 1; }
const UECodeGen_Private::FBoolPropertyParams UHT_STATICS::NewProp_bOn = { "bOn", nullptr, (EPropertyFlags)0x0020080000000000, UECodeGen_Private::EPropertyGenFlags::Bool, nullptr, nullptr, 1, sizeof(uint8), sizeof(ALamp), &UHT_STATICS::NewProp_bOn_SetBit };
const UECodeGen_Private::FObjectPropertyParams UHT_STATICS::NewProp_Bulbs_ValueProp = { "Bulbs", nullptr, (EPropertyFlags)0x0000000000000000, UECodeGen_Private::EPropertyGenFlags::Object, nullptr, nullptr, 1, Z_Construct_UClass_UTexture };
const UECodeGen_Private::FBytePropertyParams UHT_STATICS::NewProp_Bulbs_Key_KeyProp_Underlying = { "UnderlyingType", nullptr, (EPropertyFlags)0x0000000000000000, UECodeGen_Private::EPropertyGenFlags::Byte, nullptr, nullptr, 1, nullptr };
const UECodeGen_Private::FEnumPropertyParams UHT_STATICS::NewProp_Bulbs_Key_KeyProp = { "Bulbs_Key", nullptr, (EPropertyFlags)0x0000000000000000, UECodeGen_Private::EPropertyGenFlags::Enum, nullptr, nullptr, 1, Z_Construct_UEnum_Night_Shift_ELamp_Mode };
const UECodeGen_Private::FMapPropertyParams UHT_STATICS::NewProp_Bulbs = { "Bulbs", nullptr, (EPropertyFlags)0x0010000000000000, UECodeGen_Private::EPropertyGenFlags::Map, nullptr, nullptr, 1 };
const UECodeGen_Private::FMulticastDelegatePropertyParams UHT_STATICS::NewProp_OnLit = { "OnLit", nullptr, (EPropertyFlags)0x0010000010080000, UECodeGen_Private::EPropertyGenFlags::InlineMulticastDelegate, nullptr, nullptr, 1, Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature };
const UECodeGen_Private::FClassPropertyParams UHT_STATICS::NewProp_Old = { "Old", nullptr, (EPropertyFlags)0x0044000020000000, UECodeGen_Private::EPropertyGenFlags::Class, nullptr, nullptr, 1, Z_Construct_UClass_UClass, Z_Construct_UClass_APawn };
FTypeConstructFunc* UHT_STATICS::DependentSingletons[] = { (FTypeConstructFunc*)Z_Construct_UClass_AActor, (FTypeConstructFunc*)Z_Construct_UPackage__Script_Night_Shift, };
const UECodeGen_Private::FImplementedInterfaceParams UHT_STATICS::InterfaceParams[] = { { Z_Construct_UClass_USwitchable, (int32)VTABLE_OFFSET(ALamp, ISwitchable), false }, };
const UECodeGen_Private::FClassParams UHT_STATICS::ClassParams = { &Z_Construct_UClass_ALamp, "Game", DependentSingletons, 0x00900088u };
#undef UHT_STATICS
