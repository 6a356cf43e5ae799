<?xml version="1.0" encoding="UTF-8"?>
<suite name="shop">
  <listeners><listener class-name="shop.DropsSums"/></listeners>
  <test name="in this order">
    <groups><run><exclude name="slow"/></run></groups>
    <classes>
      <class name="shop.SubTest"/>
      <class name="shop.OtherChecks"/>
      <class name="shop.AddTest"/>
    </classes>
  </test>
  <test name="again, with a parameter">
    <parameter name="label" value="second"/>
    <classes>
      <class name="shop.OtherChecks"/>
      <class name="shop.AddTest"><methods><include name="slowly"/></methods></class>
    </classes>
  </test>
  <test name="off" enabled="false">
    <classes><class name="shop.MulTests"/></classes>
  </test>
</suite>
