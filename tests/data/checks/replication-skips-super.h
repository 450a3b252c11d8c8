// UE 5.5
#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
};

UCLASS()
class ANearMiss : public AActor
{
	GENERATED_BODY()
public:
};

UCLASS()
class UWick : public UObject
{
	GENERATED_BODY()
public:
};
