-- The functions that changed only their names after each version. Each entry is OLD=NEW, or TYPE:OLD=NEW for a method.
-- The old names that LÖVE 11 still has are bound in C++.
return {
  [10] = {
    graphics = [[
      ParticleSystem:setAreaSpread=setEmissionArea Shader:sendBoolean=send Shader:sendFloat=send Shader:sendInt=send
      Shader:sendMatrix=send Shader:sendTexture=send]],
    mouse = "hasCursor=isCursorSupported",
    window = "getPixelScale=getDPIScale isCreated=isOpen",
  },
  [9] = {
    filesystem = "File:eof=isEOF",
    graphics = [[
      Canvas:getFSAA=getMSAA Canvas:getImageData=newImageData Canvas:getType=getFormat Mesh:getImage=getTexture
      Mesh:setImage=setTexture ParticleSystem:getImage=getTexture ParticleSystem:setImage=setTexture
      SpriteBatch:getImage=getTexture SpriteBatch:setImage=setTexture SpriteBatch:bind=flush SpriteBatch:unbind=flush]],
  },
}
