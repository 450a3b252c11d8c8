// A test fixture in the layout of UnrealHeaderTool 5.5: metadata inside the struct, and places for accessors.
void EmptyLinkFunctionForGeneratedCodeLamp() {}
NIGHT_SHIFT_API UEnum* Z_Construct_UEnum_Night_Shift_ELamp_Mode();
UPackage* Z_Construct_UPackage__Script_Night_Shift();
struct Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature_Statics
{
};
const UECodeGen_Private::FFunctionParams Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature_Statics::FuncParams = { (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, nullptr, "OnLit__DelegateSignature", (EFunctionFlags)0x00130000 };
struct Z_Construct_UEnum_Night_Shift_ELamp_Mode_Statics
{
	static constexpr UECodeGen_Private::FEnumeratorParam Enumerators[] = { { "ELamp_Mode::Off", 0 }, { "ELamp_Mode::On", 1 } };
};
const UECodeGen_Private::FEnumParams Z_Construct_UEnum_Night_Shift_ELamp_Mode_Statics::EnumParams = { (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, nullptr, "ELamp_Mode", (uint8)UEnum::ECppForm::EnumClass };
struct Z_Construct_UScriptStruct_FFlicker_Statics
{
};
const UECodeGen_Private::FFloatPropertyParams Z_Construct_UScriptStruct_FFlicker_Statics::NewProp_Rates = { "Rates", nullptr, (EPropertyFlags)0x0010000000000001, UECodeGen_Private::EPropertyGenFlags::Float, RF_Public, nullptr, nullptr, CPP_ARRAY_DIM(Rates, FFlicker) };
const UECodeGen_Private::FStructParams Z_Construct_UScriptStruct_FFlicker_Statics::StructParams = { (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, Z_Construct_UScriptStruct_FTableRowBase, "Flicker", Z_Construct_UScriptStruct_FFlicker_Statics::PropPointers, EStructFlags(0x00000005) };
struct Z_Construct_UFunction_ALamp_SetGlow_Statics
{
};
const UECodeGen_Private::FFloatPropertyParams Z_Construct_UFunction_ALamp_SetGlow_Statics::NewProp_Value = { "Value", nullptr, (EPropertyFlags)0x0010000000000080, UECodeGen_Private::EPropertyGenFlags::Float, RF_Public, nullptr, nullptr, 1 };
const UECodeGen_Private::FStructPropertyParams Z_Construct_UFunction_ALamp_SetGlow_Statics::NewProp_Shape = { "Shape", nullptr, (EPropertyFlags)0x0010000008000182, UECodeGen_Private::EPropertyGenFlags::Struct, RF_Public, nullptr, nullptr, 1, Z_Construct_UScriptStruct_FFlicker };
const UECodeGen_Private::FIntPropertyParams Z_Construct_UFunction_ALamp_SetGlow_Statics::NewProp_ReturnValue = { "ReturnValue", nullptr, (EPropertyFlags)0x0010000000000580, UECodeGen_Private::EPropertyGenFlags::Int, RF_Public, nullptr, nullptr, 1 };
const UECodeGen_Private::FFunctionParams Z_Construct_UFunction_ALamp_SetGlow_Statics::FuncParams = { (UObject*(*)())Z_Construct_UClass_ALamp, nullptr, "SetGlow", (EFunctionFlags)0x08020C00 };
struct Z_Construct_UClass_ALamp_Statics
{
#if WITH_METADATA
	static constexpr UECodeGen_Private::FMetaDataPairParam Class_MetaDataParams[] = {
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
const UECodeGen_Private::FFloatPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Glow = { "Glow", nullptr, (EPropertyFlags)0x0010000000000001, UECodeGen_Private::EPropertyGenFlags::Float, RF_Public, nullptr, nullptr, 1 };
void Z_Construct_UClass_ALamp_Statics::NewProp_bOn_SetBit(void* Obj) { ((ALamp*)Obj)->bOn = 1; }
const UECodeGen_Private::FBoolPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_bOn = { "bOn", nullptr, (EPropertyFlags)0x0020080000000000, UECodeGen_Private::EPropertyGenFlags::Bool, RF_Public, nullptr, nullptr, 1, sizeof(uint8), sizeof(ALamp), &Z_Construct_UClass_ALamp_Statics::NewProp_bOn_SetBit };
const UECodeGen_Private::FObjectPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Bulbs_ValueProp = { "Bulbs", nullptr, (EPropertyFlags)0x0000000000000000, UECodeGen_Private::EPropertyGenFlags::Object, RF_Public, nullptr, nullptr, 1, Z_Construct_UClass_UTexture_NoRegister };
const UECodeGen_Private::FBytePropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Bulbs_Key_KeyProp_Underlying = { "UnderlyingType", nullptr, (EPropertyFlags)0x0000000000000000, UECodeGen_Private::EPropertyGenFlags::Byte, RF_Public, nullptr, nullptr, 1, nullptr };
const UECodeGen_Private::FEnumPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Bulbs_Key_KeyProp = { "Bulbs_Key", nullptr, (EPropertyFlags)0x0000000000000000, UECodeGen_Private::EPropertyGenFlags::Enum, RF_Public, nullptr, nullptr, 1, Z_Construct_UEnum_Night_Shift_ELamp_Mode };
const UECodeGen_Private::FMapPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Bulbs = { "Bulbs", nullptr, (EPropertyFlags)0x0010000000000000, UECodeGen_Private::EPropertyGenFlags::Map, RF_Public, nullptr, nullptr, 1 };
const UECodeGen_Private::FMulticastDelegatePropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_OnLit = { "OnLit", nullptr, (EPropertyFlags)0x0010000010080000, UECodeGen_Private::EPropertyGenFlags::InlineMulticastDelegate, RF_Public, nullptr, nullptr, 1, Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature };
const UECodeGen_Private::FClassPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Old = { "Old", nullptr, (EPropertyFlags)0x0044000020000000, UECodeGen_Private::EPropertyGenFlags::Class, RF_Public, nullptr, nullptr, 1, Z_Construct_UClass_UClass, Z_Construct_UClass_APawn_NoRegister };
UObject* (*const Z_Construct_UClass_ALamp_Statics::DependentSingletons[])() = { (UObject*(*)())Z_Construct_UClass_AActor, (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, };
const UECodeGen_Private::FImplementedInterfaceParams Z_Construct_UClass_ALamp_Statics::InterfaceParams[] = { { Z_Construct_UClass_USwitchable_NoRegister, (int32)VTABLE_OFFSET(ALamp, ISwitchable), false }, };
const UECodeGen_Private::FClassParams Z_Construct_UClass_ALamp_Statics::ClassParams = { &ALamp::StaticClass, "Game", DependentSingletons, 0x00900088u };
