// A test fixture in the layout of UnrealHeaderTool 4.27: a _Statics struct for each scope, members in order.
void EmptyLinkFunctionForGeneratedCodeLamp() {}
NIGHT_SHIFT_API UEnum* Z_Construct_UEnum_Night_Shift_ELamp_Mode();
UPackage* Z_Construct_UPackage__Script_Night_Shift();
struct Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature_Statics
{
};
const UE4CodeGen_Private::FFunctionParams Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature_Statics::FuncParams = { (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, nullptr, "OnLit__DelegateSignature", (EFunctionFlags)0x00130000 };
struct Z_Construct_UEnum_Night_Shift_ELamp_Mode_Statics
{
	static constexpr UE4CodeGen_Private::FEnumeratorParam Enumerators[] = { { "ELamp_Mode::Off", 0 }, { "ELamp_Mode::On", 1 } };
};
const UE4CodeGen_Private::FEnumParams Z_Construct_UEnum_Night_Shift_ELamp_Mode_Statics::EnumParams = { (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, nullptr, "ELamp_Mode", (uint8)UEnum::ECppForm::EnumClass };
struct Z_Construct_UScriptStruct_FFlicker_Statics
{
};
const UE4CodeGen_Private::FFloatPropertyParams Z_Construct_UScriptStruct_FFlicker_Statics::NewProp_Rates = { "Rates", nullptr, (EPropertyFlags)0x0010000000000001, UE4CodeGen_Private::EPropertyGenFlags::Float, RF_Public, CPP_ARRAY_DIM(Rates, FFlicker) };
const UE4CodeGen_Private::FStructParams Z_Construct_UScriptStruct_FFlicker_Statics::ReturnStructParams = { (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, Z_Construct_UScriptStruct_FTableRowBase, "Flicker", Z_Construct_UScriptStruct_FFlicker_Statics::PropPointers, EStructFlags(0x00000005) };
struct Z_Construct_UFunction_ALamp_SetGlow_Statics
{
};
const UE4CodeGen_Private::FFloatPropertyParams Z_Construct_UFunction_ALamp_SetGlow_Statics::NewProp_Value = { "Value", nullptr, (EPropertyFlags)0x0010000000000080, UE4CodeGen_Private::EPropertyGenFlags::Float, RF_Public, 1 };
const UE4CodeGen_Private::FStructPropertyParams Z_Construct_UFunction_ALamp_SetGlow_Statics::NewProp_Shape = { "Shape", nullptr, (EPropertyFlags)0x0010000008000182, UE4CodeGen_Private::EPropertyGenFlags::Struct, RF_Public, 1, Z_Construct_UScriptStruct_FFlicker };
const UE4CodeGen_Private::FIntPropertyParams Z_Construct_UFunction_ALamp_SetGlow_Statics::NewProp_ReturnValue = { "ReturnValue", nullptr, (EPropertyFlags)0x0010000000000580, UE4CodeGen_Private::EPropertyGenFlags::Int, RF_Public, 1 };
const UE4CodeGen_Private::FFunctionParams Z_Construct_UFunction_ALamp_SetGlow_Statics::FuncParams = { (UObject*(*)())Z_Construct_UClass_ALamp, nullptr, "SetGlow", (EFunctionFlags)0x08020C00 };
struct Z_Construct_UClass_ALamp_Statics
{
	static const UE4CodeGen_Private::FMetaDataPairParam Class_MetaDataParams[];
	static const UE4CodeGen_Private::FMetaDataPairParam NewProp_Glow_MetaData[];
};
const UE4CodeGen_Private::FMetaDataPairParam Z_Construct_UClass_ALamp_Statics::Class_MetaDataParams[] = {
	{ "HideFunctions", "SetTint SetRange" },
};
const UE4CodeGen_Private::FMetaDataPairParam Z_Construct_UClass_ALamp_Statics::NewProp_Glow_MetaData[] = {
#if !UE_BUILD_SHIPPING
	{ "Comment", "/** } // */" },
	{ "ToolTip", "How \"bright\"; in \xe5\x85""\x89" },
#endif
};
const UE4CodeGen_Private::FFloatPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Glow = { "Glow", nullptr, (EPropertyFlags)0x0010000000000001, UE4CodeGen_Private::EPropertyGenFlags::Float, RF_Public, 1 };
void Z_Construct_UClass_ALamp_Statics::NewProp_bOn_SetBit(void* Obj) { ((ALamp*)Obj)->bOn = 1; }
const UE4CodeGen_Private::FBoolPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_bOn = { "bOn", nullptr, (EPropertyFlags)0x0020080000000000, UE4CodeGen_Private::EPropertyGenFlags::Bool, RF_Public, 1, sizeof(uint8), sizeof(ALamp), &Z_Construct_UClass_ALamp_Statics::NewProp_bOn_SetBit };
const UE4CodeGen_Private::FObjectPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Bulbs_ValueProp = { "Bulbs", nullptr, (EPropertyFlags)0x0000000000000000, UE4CodeGen_Private::EPropertyGenFlags::Object, RF_Public, 1, Z_Construct_UClass_UTexture_NoRegister };
const UE4CodeGen_Private::FBytePropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Bulbs_Key_KeyProp_Underlying = { "UnderlyingType", nullptr, (EPropertyFlags)0x0000000000000000, UE4CodeGen_Private::EPropertyGenFlags::Byte, RF_Public, 1, nullptr };
const UE4CodeGen_Private::FEnumPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Bulbs_Key_KeyProp = { "Bulbs_Key", nullptr, (EPropertyFlags)0x0000000000000000, UE4CodeGen_Private::EPropertyGenFlags::Enum, RF_Public, 1, Z_Construct_UEnum_Night_Shift_ELamp_Mode };
const UE4CodeGen_Private::FMapPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Bulbs = { "Bulbs", nullptr, (EPropertyFlags)0x0010000000000000, UE4CodeGen_Private::EPropertyGenFlags::Map, RF_Public, 1 };
const UE4CodeGen_Private::FMulticastDelegatePropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_OnLit = { "OnLit", nullptr, (EPropertyFlags)0x0010000010080000, UE4CodeGen_Private::EPropertyGenFlags::InlineMulticastDelegate, RF_Public, 1, Z_Construct_UDelegateFunction_Night_Shift_OnLit__DelegateSignature };
const UE4CodeGen_Private::FClassPropertyParams Z_Construct_UClass_ALamp_Statics::NewProp_Old = { "Old", nullptr, (EPropertyFlags)0x0044000020000000, UE4CodeGen_Private::EPropertyGenFlags::Class, RF_Public, 1, Z_Construct_UClass_APawn_NoRegister, Z_Construct_UClass_UClass };
UObject* (*const Z_Construct_UClass_ALamp_Statics::DependentSingletons[])() = { (UObject*(*)())Z_Construct_UClass_AActor, (UObject*(*)())Z_Construct_UPackage__Script_Night_Shift, };
const UE4CodeGen_Private::FImplementedInterfaceParams Z_Construct_UClass_ALamp_Statics::InterfaceParams[] = { { Z_Construct_UClass_USwitchable_NoRegister, (int32)VTABLE_OFFSET(ALamp, ISwitchable), false }, };
const UE4CodeGen_Private::FClassParams Z_Construct_UClass_ALamp_Statics::ClassParams = { &ALamp::StaticClass, "Game", DependentSingletons, 0x00900088u };
