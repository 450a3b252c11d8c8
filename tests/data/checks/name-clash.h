#pragma once

UCLASS()
class UWick : public UObject
{
	GENERATED_BODY()
};

USTRUCT()
struct FWick
{
	GENERATED_BODY()
};

UENUM()
enum class EWick : uint8 { Dry };

UINTERFACE()
class UBurner : public UInterface
{
	GENERATED_BODY()
};

class IBurner
{
	GENERATED_BODY()
};

USTRUCT()
struct FPawn
{
	GENERATED_BODY()
};

struct FBurner
{
};
